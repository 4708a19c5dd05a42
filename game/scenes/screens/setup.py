"""New game: who sits where, and on what terms."""

from dataclasses import replace
from typing import Any

from game.rules import Limit
from game.rules.cards import TABLE_SIZES
from game.scenes.context import Context
from game.scenes.dialog import confirm_new_game
from game.scenes.scene import Route
from game.scenes.seating import Seating
from game.scenes.seats_scene import SeatsScene, row_box
from game.table.backdrop import draw_backdrop
from game.table.names import limit_text
from game.ui.canvas import Canvas
from game.ui.widgets import Chooser
from game.words import _

_LIMITS = (
    *(Limit(rounds=rounds) for rounds in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)),
    *(Limit(points=points) for points in (150, 250, 400, 500, 750, 1000)),
    Limit(),
)


class SetupScene(SeatsScene):
    may_add_seats = True

    def __init__(self, context: Context) -> None:
        self._terms = context.settings.setup
        people = [index for index, seat in enumerate(self._terms.seats) if seat.human]
        claims = dict.fromkeys(people[:1], context.controls.last_device)
        rows = [
            Chooser(
                _("Players"),
                row_box(0),
                lambda: {players: str(players) for players in TABLE_SIZES},
                lambda: len(self.seating.seats),
                self._resize,
            ),
            self._term(
                1, _("Game ends after"), "limit", lambda: {n: limit_text(n) for n in _LIMITS}
            ),
            self._term(2, _("First dealer"), "first_dealer", self._dealers),
            self._term(3, _("Pass"), "shifting_pass", self._passes),
        ]
        seating = Seating(self._terms.seats, claims, context.controls)
        super().__init__(context, seating, rows, _("Deal!"))
        for phone in context.phones.hub.phones.values():
            phone.wants_seat = True

    def _term(self, row: int, label: str, key: str, options: Any) -> Chooser[Any]:
        def put(value: Any) -> None:
            self._terms = replace(self._terms, **{key: value})

        rect = row_box(row)
        return Chooser(label, rect, options, lambda: getattr(self._terms, key), put)

    def _dealers(self) -> dict[int | None, str]:
        names: dict[int | None, str] = {None: _("Draw lots")}
        return names | {index: seat.name for index, seat in enumerate(self.seating.seats)}

    def _passes(self) -> dict[bool, str]:
        return {False: _("To the left"), True: _("Shifts each round")}

    def _resize(self, players: int) -> None:
        self.seating.resize(players)
        if (self._terms.first_dealer or 0) >= players:
            self._terms = replace(self._terms, first_dealer=None)
        self.lay_out()

    def _remember(self) -> None:
        self.keep_names()
        self.context.settings.setup = replace(
            self._terms, seats=tuple(seat.in_english() for seat in self.seating.seats)
        )
        self.context.store.keep_settings()

    def finish(self) -> None:
        self._remember()

        def start() -> Route:
            setup = replace(self._terms, seats=self.seating.final_seats())
            self.context.start(setup, self.seating.owners())
            return Route.DEAL

        self.go(confirm_new_game(self.context, start))

    def back(self) -> None:
        self._remember()
        self.go(Route.MENU)

    def draw(self, canvas: Canvas) -> None:
        canvas.frosted(self, lambda: draw_backdrop(canvas, 0))
        self.draw_title(canvas, _("New game"), 88)
        self.draw_seats(canvas)

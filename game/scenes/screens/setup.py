"""New game: who sits where, and on what terms."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.controls.actions import Action, Input
from game.match.lineup import Lineup
from game.match.seats import Setup
from game.rules import Limit
from game.rules.cards import TABLE_SIZES
from game.scenes.context import Context
from game.scenes.dialog import confirm_new_game
from game.scenes.scene import FormScene, Route
from game.scenes.seat_card import SeatCard
from game.table.backdrop import draw_backdrop
from game.table.names import limit_text
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.prompts import Prompt
from game.ui.theme import CENTRE_X
from game.ui.widgets import Button, Chooser, box
from game.words import _

_LIMITS = (
    *(Limit(rounds=rounds) for rounds in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)),
    *(Limit(points=points) for points in (150, 250, 400, 500, 750, 1000)),
    Limit(),
)


class SetupScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._terms = context.settings.setup
        self.lineup = Lineup(self._terms.seats)
        self._rows = [
            Chooser(
                _("Players"),
                box(CENTRE_X, 618, 900, 60),
                lambda: {players: str(players) for players in TABLE_SIZES},
                lambda: len(self.lineup.seats),
                self._resize,
            ),
            self._term(
                1, _("Game ends after"), "limit", lambda: {n: limit_text(n) for n in _LIMITS}
            ),
            self._term(2, _("First dealer"), "first_dealer", self._dealers),
            self._term(3, _("Pass"), "shifting_pass", self._passes),
            Button(_("Deal!"), box(CENTRE_X, 922, 440, 84), self._deal),
        ]
        self._lay_out(focus=-1)

    def _term(self, row: int, label: str, key: str, options: Any) -> Chooser[Any]:
        def put(value: Any) -> None:
            self._terms = replace(self._terms, **{key: value})

        rect = box(CENTRE_X, 618 + 68 * row, 900, 60)
        return Chooser(label, rect, options, lambda: getattr(self._terms, key), put)

    def _dealers(self) -> dict[int | None, str]:
        names: dict[int | None, str] = {None: _("Draw lots")}
        return names | {index: seat.name for index, seat in enumerate(self.lineup.seats)}

    def _passes(self) -> dict[bool, str]:
        return {False: _("To the left"), True: _("Shifts each round")}

    def _lay_out(self, focus: int) -> None:
        players = len(self.lineup.seats)
        pitch = min(300, 1736 // players)
        self.cards = [
            SeatCard(
                self.context.sound,
                self.lineup,
                index,
                box(CENTRE_X + (index - (players - 1) / 2) * pitch, 356, pitch - 10, 416),
                partial(self._open, index),
            )
            for index in range(players)
        ]
        self.form = Form(self.context.sound, [*self.cards, *self._rows], focus)

    def _resize(self, players: int) -> None:
        self.lineup.resize(players)
        if (self._terms.first_dealer or 0) >= players:
            self._terms = replace(self._terms, first_dealer=None)
        self._lay_out(focus=players)

    @property
    def _open_card(self) -> SeatCard | None:
        return next((card for card in self.cards if card.open), None)

    def _open(self, index: int | None) -> None:
        for card in self.cards:
            if card.index != index:
                card.close()
            card.open = card.index == index

    def _setup(self) -> Setup:
        self._open(None)
        self.context.settings.setup = replace(self._terms, seats=tuple(self.lineup.seats))
        self.context.store.keep_settings()
        return replace(self._terms, seats=self.lineup.final_seats())

    def _deal(self) -> None:
        setup = self._setup()

        def start() -> Route:
            self.context.start(setup)
            return Route.DEAL

        self.go(confirm_new_game(self.context, start))

    def back(self) -> None:
        if self._open_card:
            self._open(None)
        else:
            self._setup()
            self.go(Route.MENU)

    def handle(self, event: Input) -> None:
        card = self._open_card
        typing = card and card.name_pad
        if event.action is Action.PRESS or (event.action is Action.POINT and not typing):
            # The mouse needs no opening of a card: it works on whichever one it is over.
            under = self.form.widget_at(event.pos)
            card = under if isinstance(under, SeatCard) else None
            self._open(card.index if card else None)
            self.form.focus = card or self.form.focus
        if card and (card.name_pad or event.action is not Action.BACK):
            card.handle(event)
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        for card in self.cards:
            card.update(dt)

    def prompts(self) -> list[Prompt]:
        card = self._open_card
        return [(Action.CONFIRM, _("Select")), (Action.BACK, _("Done") if card else _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        canvas.frosted(self, lambda: draw_backdrop(canvas, 0))
        self.draw_title(canvas, _("New game"), 88)
        self.form.draw(canvas, self.age)

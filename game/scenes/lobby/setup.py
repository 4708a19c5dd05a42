"""New game: who sits where, and on what terms."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.rules import Limit, Passing, Ruleset
from game.rules.cards import TABLE_SIZES
from game.scenes import routes
from game.scenes.lobby.lobby_scene import ROW_HEIGHT, LobbyScene
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.questions import confirm_new_game
from game.session.roster import Roster
from game.table.backdrop import draw_backdrop
from game.ui.canvas import Canvas
from game.ui.layout import Node
from game.ui.widgets import Chooser
from game.wording.terms import limit_text, player_name

_LIMITS = (
    *(Limit(rounds=rounds) for rounds in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)),
    *(Limit(points=points) for points in (150, 250, 400, 500, 750, 1000)),
    Limit(),
)


class SetupScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        self._terms = context.settings.setup
        self._limits = dict.fromkeys((*_LIMITS, self._terms.limit))  # a file may hold any other
        people = Roster.of(self._terms.players).people
        devices = dict.fromkeys(people[:1], context.controls.last_device)
        super().__init__(context, Roster.of(self._terms.players, devices), new_game=True)

    def layout(self) -> Node:
        say, players = self.say, self.lobby.players
        sizes = {size: str(size) for size in TABLE_SIZES}
        limits = {limit: limit_text(say, limit) for limit in self._limits}
        dealers = {None: say("Draw lots")} | {n: player_name(say, p) for n, p in enumerate(players)}
        passes = {
            Ruleset(): say("To the left"),
            Ruleset(passing=Passing.SHIFTING): say("Shifts each round"),
        }
        rows: list[Node] = [
            Chooser(say("Players"), sizes, len(players), self._resize, ROW_HEIGHT),
            self._term(say("Game ends after"), "limit", limits),
            self._term(say("First dealer"), "first_dealer", dealers),
            self._term(say("Pass"), "rules", passes),
        ]
        return self.lobby_page(say("New game"), rows, say("Deal!"))

    def _term(self, label: str, key: str, options: Mapping[Any, str]) -> Node:
        def put(value: Any) -> None:
            self._terms = replace(self._terms, **{key: value})

        return Chooser(label, options, getattr(self._terms, key), put, ROW_HEIGHT)

    def _resize(self, size: int) -> None:
        self.lobby.resize(size)
        if (self._terms.first_dealer or 0) >= size:
            self._terms = replace(self._terms, first_dealer=None)

    def _remember(self) -> Roster:
        roster = self.agreed_roster()
        self.context.settings.setup = replace(self._terms, players=self.lobby.players)
        self.context.store.keep_settings()
        return roster

    def finish(self) -> Route:
        roster = self._remember()
        start = routes.Start(replace(self._terms, players=roster.players), roster.devices)
        return confirm_new_game(self.context, start)

    def back(self) -> Route:
        self._remember()
        return routes.Menu()

    def draw(self, canvas: Canvas) -> None:
        canvas.frosted(self, lambda: draw_backdrop(canvas, 0))
        super().draw(canvas)

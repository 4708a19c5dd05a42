"""New game: who sits where, and on what terms."""

from collections.abc import Hashable, Mapping
from enum import Enum, auto
from typing import Any

from game.controls.runs import HARMLESS
from game.devices import Device
from game.match.players import MOST_FRIENDS
from game.match.scenario import Scenario, TableStyle
from game.rules import Limit, Passing, Ruleset
from game.rules.cards import TABLE_SIZES
from game.rules.ruleset import alternate_teams
from game.scenes import routes
from game.scenes.lobby.lobby_scene import ROW_HEIGHT, LobbyScene
from game.scenes.lobby.ways import way_cards, way_name
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.questions import confirm_new_game
from game.session.roster import Roster
from game.storage.settings import Way
from game.table.backdrop import draw_backdrop
from game.ui.canvas import Canvas
from game.ui.layout import Node
from game.ui.widgets import Button, Chooser, Link
from game.wording.terms import limit_text, player_name

_LIMITS = (
    *(Limit(rounds=rounds) for rounds in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)),
    *(Limit(points=points) for points in (150, 250, 400, 500, 750, 1000)),
    Limit(),
)


class _Page(Enum):
    MAIN = auto()
    MORE = auto()
    WAYS = auto()


class SetupScene(LobbyScene):
    def __init__(self, context: Context, route: routes.Setup) -> None:
        last = context.settings.setup
        self._limits = dict.fromkeys((*_LIMITS, last.limit))  # a file may hold any other
        self._limit, self._dealer, self._passing = last.limit, last.first_dealer, last.rules.passing
        self._teams, self._take_backs = bool(last.rules.teams), last.style.take_backs
        self._way: Way | None = None  # until there is company, or it is asked for
        self._page, self._learning = _Page.MAIN, route.learning
        people = Roster.of(last.players).people
        devices = route.devices or dict.fromkeys(people[:1], context.controls.last_device)
        super().__init__(context, Roster.of(last.players, devices), new_game=True)

    def enter(self) -> None:
        super().enter()
        self._focus_on_finish()

    def _focus_on_finish(self) -> None:
        self.form.focus_on("lesson" if self._learning else "finish")

    def question(self, device: Device) -> Hashable:
        question = super().question(device)
        return question if question == HARMLESS else (self, self._page)

    def layout(self) -> Node:
        say = self.say
        if self._page is _Page.WAYS:
            ways = way_cards(say, len(self.lobby.roster.people), self._choose_way)
            return self.under_cards(say("How do you want to play?"), ways)
        if self._page is _Page.MORE:
            done = Button(say("Done"), lambda: self._turn_to(_Page.MAIN), key="finish")
            return self.lobby_page(say("New game"), self._more_rows(), [done])
        size, limits = len(self.lobby.players), {n: limit_text(say, n) for n in self._limits}
        count: Node = Chooser(
            say("Players"), _numbers(TABLE_SIZES), size, self.lobby.resize, ROW_HEIGHT
        )
        if self._way == "team":
            friends, choices = len(self.lobby.roster.people), _numbers(range(1, MOST_FRIENDS + 1))
            count = Chooser(say("Friends"), choices, friends, self.lobby.team_up, ROW_HEIGHT)
        rows = [
            Link(say("Way to play"), way_name(say, self._way), self._ask_way, ROW_HEIGHT),
            count,
            self._term(say("Game ends after"), "_limit", limits),
            Link(say("More options"), "…", lambda: self._turn_to(_Page.MORE), ROW_HEIGHT),
            self.phones.switch(ROW_HEIGHT),
        ]
        return self.lobby_page(say("New game"), rows, self.last_buttons(say("Deal!")))

    def _more_rows(self) -> list[Node]:
        say, players = self.say, self.lobby.players
        dealers = {None: say("Draw lots")} | {n: player_name(say, p) for n, p in enumerate(players)}
        passes = {Passing.LEFT: say("To the left"), Passing.SHIFTING: say("Shifts each round")}
        teams = {False: say("Off"), True: say("Every other seat")}
        if self._way == "team" or len(players) % 2:
            fixed = (
                say("Every other seat") if self._way == "team" else say("Needs 4, 6 or 8 players")
            )
            teams = {self._teams: fixed}
        return [
            self._term(say("First dealer"), "_dealer", dealers),
            self._term(say("Pass"), "_passing", passes),
            self._term(say("Teams"), "_teams", teams),
            self._term(
                say("Taking a card back"), "_take_backs", {True: say("On"), False: say("Off")}
            ),
        ]

    def _term(self, label: str, key: str, options: Mapping[Any, str]) -> Node:
        return Chooser(
            label, options, getattr(self, key), lambda v: setattr(self, key, v), ROW_HEIGHT
        )

    def _turn_to(self, page: _Page) -> None:
        self._page = page
        self.form.refresh()
        self._focus_on_finish()

    def _ask_way(self) -> None:
        self._turn_to(_Page.WAYS)
        self.leave_card()
        self.form.focus_on(
            way_name(self.say, self._way or ("team" if self._fits("team") else "open"))
        )

    def _fits(self, way: Way) -> bool:
        return way != "team" or len(self.lobby.roster.people) <= MOST_FRIENDS

    def _choose_way(self, way: Way) -> None:
        if not self._fits(way):
            self.context.sound.play("refuse")
            return
        self.context.settings.way = way
        self.context.store.keep_settings()
        self._use(way)
        if way == "phones":
            self.phones.turn_on()

    def _use(self, way: Way) -> None:
        self._way, self.lobby.friends_side = way, None
        if way == "team":
            self.finish_names()
            self.lobby.team_up()
        if self._page is _Page.WAYS:
            self._turn_to(_Page.MAIN)

    def update(self, dt: float) -> Route | None:
        if (self._dealer or 0) >= len(self.lobby.players):
            self._dealer = None
        if not self._way and len(self.lobby.roster.people) > 1 and self._page is not _Page.WAYS:
            usual = self.context.settings.way
            if usual and self._fits(usual) and not self.lobby.roster.phones:
                self._use(usual)
            elif self.lobby.roster.phones:  # who joins by phone expects to keep their hand there
                self._use("phones")
            else:
                self._ask_way()
        return super().update(dt)

    def _scenario(self, roster: Roster, way: Way | None) -> Scenario:
        size = len(roster.seats)
        paired = way == "team" or (self._teams and size % 2 == 0)
        return Scenario(
            roster.players,
            self._limit,
            self._dealer if (self._dealer or 0) < size else None,
            Ruleset(passing=self._passing, teams=alternate_teams(size) if paired else None),
            TableStyle(way in ("team", "open"), self._take_backs),
        )

    def agreed_roster(self) -> Roster:
        self.finish_names()
        if self._way == "team" and self.lobby.roster.people:
            self.lobby.team_up()  # closes any gap that someone has left
        self.context.settings.setup = self._scenario(self.lobby.roster, None)
        return super().agreed_roster()

    def finish(self) -> Route | None:
        if self._page is _Page.WAYS:
            return None
        roster = self.agreed_roster()
        # Someone who sits down later gets the group's usual way, as far as that can be.
        way = self._way or ("open" if self.context.settings.way == "open" else None)
        return confirm_new_game(
            self.context, routes.Start(self._scenario(roster, way), roster.devices)
        )

    def after_lesson(self, roster: Roster) -> Route:
        return routes.Setup(roster.devices)

    def back(self) -> Route | None:
        if self._page is _Page.MAIN:
            self.agreed_roster()
            return routes.Menu()
        if not self._way and len(self.lobby.roster.people) > 1:
            self._use("turns")  # for this once
        self._turn_to(_Page.MAIN)
        return None

    def draw(self, canvas: Canvas) -> None:
        canvas.frosted(self, lambda: draw_backdrop(canvas, 0))
        super().draw(canvas)


def _numbers(values: range) -> dict[int, str]:
    return {value: str(value) for value in values}

"""Play: the shelf of games, which opens on the one that suits those who are here."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.art.calendar_leaf import LEAF_SIZE, CalendarLeaf
from game.art.cards import CardBack, card_face
from game.art.characters import portrait
from game.art.island import IslandBadge
from game.art.twists import emblem_of
from game.common.devices import Phone
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import Panel
from game.engine.theme import Role
from game.engine.widgets.buttons import Button
from game.engine.widgets.content import Drawing, image
from game.engine.widgets.layout import Node
from game.look.prices import SHOWCASE
from game.match.players import MOST_HANDS, Player, filled_up
from game.match.record import parse_cards
from game.modes.catalogue import the_tour
from game.modes.daily.history import today
from game.modes.daily.mode import DAILY
from game.modes.run.marks import high_scores
from game.modes.run.road import STOPS
from game.modes.run.run import Run
from game.modes.tour.mode import TOUR
from game.modes.tour.stages import STARS_KEY, stages_of, star_total
from game.people.progress import highest
from game.rules import Card
from game.rules.cup import CUP_ROUNDS
from game.rules.run.catalogue import CHARMS
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import draw_four_buttons
from game.scenes.shared.games import ordinary_game, own_player, suited_game, unless_saved
from game.scenes.shelf.tiles import Tile, TileScene
from game.session.saving import CLASSIC, RUN, SHOWDOWN, TEAM_UP
from game.text.daily import month_name, status_text
from game.text.language import Language
from game.text.options import length_text
from game.text.party import game_name
from game.text.run import stop_text

_PICTURE, _FACE, _CARD_SCALE = (236, 270), 130, 0.42
_HAND = "S9 H4 P12 H7 P20"


class ShelfScene(TileScene):
    def __init__(self, context: Context, route: routes.Shelf) -> None:
        super().__init__(context)
        self._suited, self._opens_on = "", route.game
        self._party_seen = context.party.revision

    def heading(self, say: Language) -> str:
        return say("Play")

    def enter(self) -> None:
        if self._opens_on:
            self.form.focus_on(self._opens_on)
        else:
            self._suit()

    def update(self, dt: float) -> Route | None:
        seen, self._party_seen = self._party_seen, self.context.party.revision
        untouched = self.form.focused_key == self._suited  # nobody has chosen another
        if untouched and seen != self._party_seen:
            self._suit()
        return super().update(dt)

    def _suit(self) -> None:
        self._suited = suited_game(self.context)
        self.form.focus_on(self._suited)

    def buttons(self) -> list[Node]:
        return [Button(self.say("Options"), routes.GameOptions, 300)]

    def tiles(self, say: Language) -> Sequence[Tile]:
        context = self.context
        people = [seat.player for seat in context.party.seats] or context.party.expected[:1]
        faces = filled_up([*people, None, None][: max(2, len(people))])[:2]
        marks = highest(*(context.progress.under(player, STARS_KEY) for player in people))
        stars, most = star_total(stages_of(the_tour()[0]), marks)
        return [
            Tile(
                CLASSIC,
                game_name(say, CLASSIC),
                Drawing(_PICTURE, partial(_draw_rivals, faces)),
                say("Everyone for themselves, and the lowest score wins"),
                self._saved(say, CLASSIC) or self._classic_terms(say),
                partial(ordinary_game, context, CLASSIC),
            ),
            Tile(
                SHOWDOWN,
                game_name(say, SHOWDOWN),
                Drawing(_PICTURE, draw_four_buttons),
                say("Everyone picks at once, with a button per card"),
                self._saved(say, SHOWDOWN) or self._showdown_terms(say),
                partial(ordinary_game, context, SHOWDOWN),
            ),
            Tile(
                TEAM_UP,
                game_name(say, TEAM_UP),
                Drawing(_PICTURE, partial(_draw_team, faces)),
                say("All of you against the bots, with your cards in view"),
                self._saved(say, TEAM_UP) or self._team_terms(say),
                partial(ordinary_game, context, TEAM_UP),
            ),
            Tile(
                RUN,
                game_name(say, RUN),
                Drawing(_PICTURE, _draw_charms),
                say("Nine tables, one life, and charms to build on"),
                self._run_status(say),
                partial(unless_saved, context, RUN, routes.NewRun),
            ),
            Tile(
                TOUR,
                game_name(say, TOUR),
                image(IslandBadge(), *IslandBadge.SIZE),
                say("Short stages and their bosses, alone or with friends"),
                say("A stage is waiting")
                if context.storage.saved(TOUR)
                else say("{n} of {all} stars", n=stars, all=most),
                routes.Tour,
            ),
            Tile(
                DAILY,
                game_name(say, DAILY),
                image(CalendarLeaf(month_name(say, today()), today().day), *LEAF_SIZE),
                say("Three deals for one player, the same for everyone"),
                status_text(say, context.storage.daily.daily_history(faces[0]), today()),
                lambda: routes.Daily(own_player(context)),
            ),
        ]

    def _saved(self, say: Language, kind: str) -> str:
        save = self.context.storage.saved(kind)
        return say("Saved: round {n}", n=len(save.game.rounds)) if save else ""

    def _classic_terms(self, say: Language) -> str:
        setup, party = self.context.session.setup, self.context.party.seats
        size = say.counted("{n} player", "{n} players", len(setup.players))
        at_screen = sum(not isinstance(seat.device, Phone) for seat in party)
        hands = say("Take turns looking") * (at_screen > 1)
        if setup.terms.open_hands and at_screen == len(party) > 1:
            hands = say("Open hands")
        length = length_text(say, setup.terms.length)
        return f"{size} · {length}\n{hands}" if hands else f"{size}\n{length}"

    def _showdown_terms(self, say: Language) -> str:
        teams = say("Teams") * self.context.session.setup.terms.teams
        return f"{say('A cup of {n} rounds', n=CUP_ROUNDS)}\n{teams}".strip()

    def _run_status(self, say: Language) -> str:
        context, save = self.context, self.context.storage.saved(RUN)
        if save and isinstance(run := save.mode_state, Run):
            return stop_text(say, min(run.stop, STOPS - 1))
        scores = high_scores(context.progress, context.people.players)
        return say("High score {n}", n=scores[0].score) if scores else say("About 20 minutes")

    def _team_terms(self, say: Language) -> str:
        length, people = self.context.session.setup.terms.length, len(self.context.party.present)
        pairs = say("Some of you share a hand") * (people > MOST_HANDS)
        return f"{length_text(say, length)}\n{pairs}".strip()


def _draw_rivals(faces: Sequence[Player], canvas: Canvas, rect: Rect) -> None:
    for side, player in zip((-1, 1), faces, strict=True):
        x = rect.centerx + 64 * side
        canvas.draw(portrait(player, _FACE, "smug", (-side, 0)), (x, rect.top + 96))
        for index in (-1, 0, 1):
            at = x + 18 * index, rect.top + 200 + 4 * abs(index)
            canvas.draw(CardBack(), at, scale=_CARD_SCALE, angle=10 * index)


def _draw_team(faces: Sequence[Player], canvas: Canvas, rect: Rect) -> None:
    for side, player in zip((-1, 1), faces, strict=True):
        canvas.draw(portrait(player, _FACE, "happy"), (rect.centerx + 50 * side, rect.top + 80))
    canvas.draw(Panel(246, 130, Role.PANEL, Role.CURSOR, radius=20), (rect.centerx, rect.top + 200))
    for index, card in enumerate(parse_cards(_HAND.split()), -2):
        at = rect.centerx + 37 * index, rect.top + 200
        canvas.draw(card_face(card, SHOWCASE), at, scale=_CARD_SCALE)


def _draw_charms(canvas: Canvas, rect: Rect) -> None:
    canvas.draw(
        card_face(Card.parse("P19"), None), (rect.centerx, rect.top + 104), scale=0.7, angle=-8
    )
    for index, charm in enumerate(("cannon", "piggy-bank", "vampire"), -1):
        at = rect.centerx + 80 * index, rect.top + 222 - 16 * abs(index)
        canvas.draw(emblem_of(CHARMS[charm], 88), at)

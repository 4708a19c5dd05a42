"""The end of the game: everyone on a step, and equal totals on equal steps."""

from collections.abc import Hashable
from datetime import datetime
from functools import partial

from pygame import Rect

from game.controls.actions import Action
from game.devices import Device
from game.look.palette import SIDE_COLOURS
from game.match.awards import Award, awards
from game.match.scenario import rematch
from game.match.summary import Summary
from game.rules.standings import Standings
from game.scenes import routes
from game.scenes.results.listing import MEDALS
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import face
from game.scenes.shared.scene import FormScene
from game.table import chart
from game.table.backdrop import draw_backdrop
from game.table.characters import Mood, idle_mood, portrait
from game.table.chart import ScoreChart, Series
from game.table.effects import Effects
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label, image
from game.ui.layout import END, PANEL, START, STRETCH, Backing, Column, Grid, Node, Row
from game.ui.motion import arrival, sway
from game.ui.pictures import Art, Glow, Panel
from game.ui.prompts import Prompt
from game.ui.tag import Tag
from game.ui.text import Text
from game.ui.theme import HEIGHT, Gap, Role, Size
from game.ui.widgets import BUTTON_HEIGHT, Command, button_row
from game.wording.commentary import award_text, winning_text
from game.wording.terms import player_name, points_text, side_names

_STEP_HEIGHTS, _STEP_WIDTH = {1: 236, 2: 204, 3: 178}, 276
_HEADLINE = Backing(Role.PANEL, Role.ACCENT, radius=44, line=4)
_TALLY = Backing(Role.PANEL, Role.BORDER, radius=44)
_TOP_HEIGHT, _TALLY_WIDTH, _MOST_IN_TALLY, _MOST_NAMED = 96, 740, 7, 3
_FACE = 154
_CONFETTI_PER_SECOND = 22
_CEREMONY_SECONDS = 1.2


class _Rising(Row):
    """Comes up from below the screen."""

    drop = 0.0

    def draw(self, canvas: Canvas) -> None:
        with canvas.shifted((0, self.drop)):
            super().draw(canvas)


class PodiumScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._host = context.live.host
        self._game, self._players = self._host.results, self._host.results_cast.players
        self._sides = self._game.standings.sides
        self._style = context.live.host.scenario.style
        self._summary = Summary.of_game(self._game, self._host.results_cast)
        self._series = self._side_series() if self._game.rules.teams else self._player_series()
        self._awards = awards(self._game, self._host.results_cast)
        self._effects = Effects()
        self._confetti_dropped = 0

    def enter(self) -> None:
        self.context.sound.play("fanfare")
        self.context.evening.add(self._host.turn, self._summary, datetime.now())

    def _player_series(self) -> tuple[Series, ...]:
        return tuple(
            Series(
                line.player.character,
                line.player.colour,
                min(line.seats),
                tuple(self._summary.running_totals(line)),
            )
            for line in self._summary.lines
        )

    def _side_series(self) -> tuple[Series, ...]:
        game = self._game
        steps = [Standings(game.ledger.start, game.rounds[0].rules.teams)]
        for opening, round_ in zip(game.ledger.openings, game.rounds, strict=True):
            steps += [Standings.after((opening, round_.points), round_.players, round_.rules.teams)]
        return tuple(
            Series(
                self._players[seats[0]].character,
                SIDE_COLOURS[side],
                0,
                tuple(step.scores[side] for step in steps),
            )
            for side, seats in enumerate(self._sides)
        )

    def layout(self) -> Node:
        say, game = self.say, self._game
        headline = Label(
            winning_text(say, self._players, game.standings), Size.HEADLINE, Role.ACCENT, True
        )
        best_first = sorted(range(len(self._sides)), key=self._rank)
        steps = [self._step(side) for side in best_first[1::2][::-1] + best_first[::2]]
        honours = Grid(*map(self._award, self._awards), gap=Gap.NONE, padding=(Gap.MEDIUM, 0))
        story = _Rising(
            image(ScoreChart(say("Total after each round"), self._series), *chart.SIZE),
            Column(honours, align=STRETCH, backing=PANEL, grow=1),
            align=STRETCH,
        )
        story.drop = HEIGHT / 2 * (1 - arrival(self.age, 0.6, 0.5))
        commands: dict[str, Command] = {
            say("Rematch"): self._rematch,
            say("Score sheet"): routes.Sheet,
            say("Menu"): routes.Menu,
        }
        return Column(
            Row(
                Row(headline, padding=(Gap.LARGE, 0), grow=1, backing=_HEADLINE),
                self._tally(),
                height=_TOP_HEIGHT,
                align=STRETCH,
            ),
            Row(*steps, align=END, grow=1),
            story,
            button_row(commands) if self.age >= _CEREMONY_SECONDS else Node(0, BUTTON_HEIGHT),
            gap=Gap.MEDIUM,
            align=STRETCH,
            grow=1,
        )

    def _tally(self) -> Node:
        say, evening = self.say, self.context.evening
        title = say.counted(
            "Tonight's wins, in {n} game", "Tonight's wins, in {n} games", evening.games
        )
        winners = evening.winners[:_MOST_IN_TALLY]
        entries = (
            Row(
                face(player.character, 46),
                Label(player_name(say, player), Size.CAPTION, player.colour, True)
                if len(winners) <= _MOST_NAMED
                else None,
                Label(str(wins), Size.NAME, Role.TEXT, True, width=24 * len(str(wins))),
                gap=Gap.HAIR,
            )
            for player, wins in winners
        )
        early = Label(say("Ended early, so no win is counted"), Size.CAPTION, Role.ACCENT)
        if not self._summary.decided and winners:
            title = say("Tonight's wins, not counting this game")
        return Column(
            Label(title, Size.SMALLEST, Role.MUTED) if winners else early,
            Row(*entries, gap=Gap.SMALL) if winners else None,
            gap=Gap.NONE,
            padding=(Gap.MEDIUM, 0),
            width=_TALLY_WIDTH,
            backing=_TALLY,
        )

    def _rematch(self) -> Route:
        company = self._host.company
        return routes.Start(rematch(self._game, company.players, self._style), company.devices)

    def _rank(self, side: int) -> int:
        return self._game.standings.ranks[self._sides[side][0]]

    def _name(self, side: int) -> tuple[str, str]:
        """And its colour."""
        standings = self._game.standings
        colour = SIDE_COLOURS[side] if standings.teams else self._players[side].colour
        return side_names(self.say, self._players, standings)[side], colour

    def _award(self, award: Award) -> Node:
        (title, reason), (name, colour) = award_text(self.say, award), self._name(award.side)
        return Row(
            Label(title, Size.CAPTION + 2, Role.ACCENT, bold=True, align=START),
            face(self._players[self._sides[award.side][0]].character, 54),
            Label(name, Size.CAPTION + 2, colour, bold=True, align=START, width=170),
            Label(reason, Size.CAPTION, Role.MUTED, align=END, grow=1),
            gap=Gap.HAIR * 2,
        )

    def _step(self, side: int) -> Node:
        rank = self._rank(side)
        height = _STEP_HEIGHTS.get(rank, _STEP_HEIGHTS[3] - 3 * rank - 6)
        width = _STEP_WIDTH + _FACE * (len(self._sides[side]) - 1)
        step = Drawing((width, height), partial(self._draw_step, side, rank))
        step.yields = True, False
        return step

    def back(self) -> Route:
        return routes.Menu()

    def question(self, device: Device) -> Hashable:
        return self, self.age >= _CEREMONY_SECONDS  # the buttons come only then

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, self.say("Select")), (Action.BACK, self.say("Menu"))]

    def update(self, dt: float) -> Route | None:
        self._effects.update(dt)
        return self._rematch() if self._host.rematch_called else super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.age * 4)
        while self._confetti_dropped < self.age * _CONFETTI_PER_SECOND:
            self._confetti_dropped += 1
            self._effects.confetti(canvas.extent[0], (HEIGHT - canvas.extent[1]) / 2)
        self._effects.draw(canvas)
        self.form.draw(canvas, self.age - _CEREMONY_SECONDS)

    def _draw_step(self, side: int, rank: int, canvas: Canvas, rect: Rect) -> None:
        seats, (name, colour) = self._sides[side], self._name(side)
        entered = arrival(self.age, 0.6 * (1 - rank / len(self._players)), 0.45)
        if not entered:
            return
        rect = rect.move(0, -90 * (1 - entered))
        x, ink = rect.centerx, Role.ON_LIGHT if rank in MEDALS else Role.TEXT
        fill = MEDALS.get(rank, Role.CONTROL)
        canvas.draw(Panel(*rect.size, fill, Role.OUTLINE, radius=22, depth=12), rect.center)
        canvas.draw(Text(str(rank), min(96, rect.h - 104), ink, True), (x, rect.centery - 44))
        canvas.draw(Panel(rect.w - 20, 44, Role.PANEL, radius=16), (x, rect.bottom - 72))
        canvas.draw(Text(name, 32, colour, True, rect.w - 36), (x, rect.bottom - 72))
        points = points_text(self.say, self._game.standings.scores[side])
        canvas.draw(Text(points, 30, ink, True, rect.w - 20), (x, rect.bottom - 26))
        for index, seat in enumerate(seats):
            at = x + (index - (len(seats) - 1) / 2) * _FACE, rect.top - _FACE * 0.44
            self._draw_player(canvas, self._players[seat].character, rank, *at)
            if (line := self._summary.lines[seat]).start < 0 and not line.joined:
                words = self.say("Head start {n}", n=-line.start)
                room = rect.w / len(seats) - Gap.MEDIUM
                canvas.draw(Tag(words, Role.GOOD, widest=room), (at[0], rect.top - Gap.SMALL))

    def _draw_player(self, canvas: Canvas, character: str, rank: int, x: float, y: float) -> None:
        last = rank == max(self._game.standings.ranks)
        mood: Mood = "ouch" if last else idle_mood(character, self.age)
        if rank == 1:
            canvas.draw(Glow(110, 110, Role.ACCENT, spread=60, strength=0.6), (x, y))
            mood, y = "happy", y - 18 * abs(sway(self.age * 4))
        canvas.draw(portrait(character, _FACE, mood), (x, y))
        if rank == 1:
            canvas.draw(Art("crown", 76, 57), (x, y - 92))

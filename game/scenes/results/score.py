"""After a round: the penalty cards that each player took, counted up to the round's total."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.controls.actions import Action, Input
from game.controls.runs import HARMLESS
from game.devices import Device
from game.rules import Card, Phase
from game.rules.standings import Standings
from game.scenes import routes
from game.scenes.results.scoreboard import (
    FIGURE_WIDTH,
    heading,
    row_height,
    scoreboard,
    sides_line,
    total_cells,
    total_headings,
)
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.questions import confirm_ending
from game.scenes.shared.reacting import Reacting
from game.scenes.shared.scene import FormScene
from game.table.card_art import CHIP_SIZE, CardChip
from game.table.effects import Effects
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label, figure, image
from game.ui.layout import END, START, Column, Node
from game.ui.motion import Pulse, Script, ScriptQueue
from game.ui.pictures import icon
from game.ui.prompts import Prompt
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import BUTTON_HEIGHT, Command, button_row

_LARGE_CHIPS = 1.25
_SETTLING_SECONDS = 0.35
_SPEECH_OFFSET = 112


class ScoreScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._live, self._host = context.live, context.live.host
        self._game, self._cast = self._host.results, self._host.results_cast
        self._players = self._cast.players
        self._round = round_ = self._game.round
        self._penalties = [list(round_.penalties(seat)) for seat in range(round_.players)]
        self._counted: list[list[Card]] = [[] for _ in self._penalties]
        self._latest, self._landed = 0, Pulse(0.18)
        self._leaving = False
        self._sum = Node()  # where the check was last laid out
        self._effects, self._reacting = Effects(), Reacting(context)
        self._faces: dict[int, Rect] = {}  # where each seat's was last drawn
        self._script = ScriptQueue()
        self._script.add(self._count())

    def _cost(self, card: Card) -> int:
        return self._round.cost((card,))

    @property
    def busy(self) -> bool:
        return self._script.busy

    def question(self, device: Device) -> Hashable:
        return HARMLESS if self.busy else self

    def _count(self) -> Script:
        yield 0.45
        so_far = 0
        for seat, cards in enumerate(self._penalties):
            for card in cards:
                self._counted[seat].append(card)
                self._latest = seat
                self._landed.fire()
                so_far += self._cost(card)
                self.context.sound.count(so_far / self._round.rules.round_points)
                yield 0.3 if card == self._round.papayoo else 0.085
            yield 0.12 if cards else 0
        self.context.sound.play("total")
        self._effects.sparks(self._sum.rect.center, Role.ACCENT, 14)
        yield _SETTLING_SECONDS

    def layout(self) -> Node:
        say, scenario = self.say, self._host.scenario
        points = [self._round.cost(tuple(cards)) for cards in self._counted]
        headings = [heading(say("Cards taken"), START, None), heading(say("This round"))]
        cells = [[self._cards(seat), self._points(seat, n)] for seat, n in enumerate(points)]
        before = self._game.totals_before if scenario.counts else scenario.earlier_points
        if before:
            headings.append(heading(say("Before") if scenario.counts else say("First time")))
            for seat, (row, value) in enumerate(zip(cells, before, strict=True)):
                row.append(self._before(seat, value))
        teams, players = self._game.rules.teams, self._players
        standings = Standings.after((self._game.totals_before, points), len(points), teams)
        if scenario.counts:
            headings += total_headings(say)
            for row, total in zip(cells, total_cells(standings, not self.busy), strict=True):
                row += total
        check = self._check(sum(points))[: len(headings)]
        check += (Node() for _ in headings[len(check) :])
        if teams:
            self._sum = sides_line(say, players, standings)
        footing = self._sum if teams else check
        board = scoreboard(say, players, headings, cells, footing, teams, self._draw_face)
        buttons = Node(0, BUTTON_HEIGHT) if self.busy else button_row(self._commands())
        return self.page(self._live.table.title, board, buttons)

    def _draw_face(self, seat: int, size: float, canvas: Canvas, rect: Rect) -> None:
        plate, self._faces[seat] = self._live.table.plates[seat], rect
        plate.actor.draw(canvas, self._players[seat].character, rect.center, size, self.age)

    def _before(self, seat: int, total: int) -> Node:
        """A total that no round has earned says where it comes from."""
        came_from, note = self._round.came_from, ""
        if came_from and came_from[seat] is None:
            note = self.say("table's mean")
        elif total < 0 and len(self._game.rounds) == 1:
            note = self.say("head start")
        return Column(
            figure(total, Size.BODY, Role.MUTED, FIGURE_WIDTH),
            Label(note, Size.SMALLEST, Role.GOOD) if note else None,
            gap=Gap.NONE,
        )

    def _cards(self, seat: int) -> Node:
        if self._penalties[seat] or self.busy:
            return Drawing((0, 0), partial(self._draw_cards, seat), grow=1)
        return Label(self.say("Clean round!"), Size.BODY, Role.GOOD, True, align=START, grow=1)

    def _draw_cards(self, seat: int, canvas: Canvas, rect: Rect) -> None:
        roomy = row_height(self._round.players) > CHIP_SIZE[1] * _LARGE_CHIPS
        zoom, cards = _LARGE_CHIPS if roomy else 1, self._counted[seat]
        width = CHIP_SIZE[0] * zoom
        step = min(width, (rect.w - width) / max(1, len(self._penalties[seat]) - 1))
        for index, card in enumerate(cards):
            lift = 14 * self._bump(seat) * (card == cards[-1])
            at = rect.left + width / 2 + index * step, rect.centery - lift
            canvas.draw(CardChip(card, card == self._round.papayoo, zoom), at)

    def _bump(self, seat: int) -> float:
        return self._landed.bump * (seat == self._latest)

    def _points(self, seat: int, points: int) -> Node:
        text, colour = (f"+{points}", Role.POINTS) if points else ("0", Role.MUTED)
        return figure(text, Size.FIGURE, colour, FIGURE_WIDTH, drop=-6 * self._bump(seat))

    def _check(self, counted: int) -> list[Node]:
        whole = self._round.rules.round_points
        colour = Role.GOOD if counted == whole else Role.TEXT
        self._sum = figure(counted, Size.BUTTON, colour, FIGURE_WIDTH)
        label = heading(self.say("Every round adds up to {n}", n=whole), END, None)
        tick = image(icon("check", Size.NAME, Role.GOOD), Size.NAME)
        return [label, self._sum, tick if counted == whole else Node()]

    def _commands(self) -> dict[str, Command]:
        say, host = self.say, self._host
        review: Command = partial(routes.Review, self._game, self._cast)
        if not host.scenario.counts:
            return {say("Carry on"): self._carry_on, say("Review"): review}
        more = {say("Review"): review, say("Score sheet"): routes.Sheet}
        if host.over:
            return {say("See who won"): self._carry_on, **more}
        ending = partial(confirm_ending, self.context)
        return {say("Next round"): self._carry_on, **more, say("End here"): ending}

    def _carry_on(self) -> None:
        self._leaving = True  # the host may have the last move still to save

    def back(self) -> Route:
        return routes.Pause()

    def cover(self) -> None:
        self._leaving = False

    def handle(self, event: Input) -> Route | None:
        if self._reacting.handle(event):
            return None
        if not self.busy or event.action in (Action.BACK, Action.PAUSE):
            return super().handle(event)
        if event.action in (Action.CONFIRM, Action.PRESS):
            while self._counted != self._penalties:
                self._script.update(0.05)
        return None

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        host = self._host
        self._script.update(dt * self.context.speed)
        self._landed.update(dt)
        self._effects.update(dt)
        self._reacting.update(dt)
        self._live.table.update(dt)
        if self._leaving and host.may_carry_on:
            host.carry_on()
        if host.concluded or self._live.stage is not Phase.OVER:
            return routes.Table()
        unclaimed = host.roster.unclaimed(self.context.controls.devices)
        return routes.Claim() if unclaimed and not host.over else None

    def prompts(self) -> list[Prompt]:
        confirm = self.say("Hurry") if self.busy else self.say("Select")
        return [(Action.CONFIRM, confirm), (Action.PAUSE, self.say("Pause"))]

    def draw_under_overlay(self, canvas: Canvas) -> None:
        self._live.table.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.frosted(self, lambda: self.draw_under_overlay(canvas))
        self.form.draw(canvas)
        for seat, face in self._faces.items():
            at = face.right + _SPEECH_OFFSET, face.centery
            self._live.table.plates[seat].actor.draw_speech(canvas, self.say, at, from_above=False)
        self._reacting.draw(canvas)
        self._effects.draw(canvas)

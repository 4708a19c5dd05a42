"""After a round: who is winning, shown as a race in which the points are counted as they fell."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from game.art.beach import Beach
from game.common.devices import DESK, Device
from game.engine.input.actions import Action, Input
from game.engine.input.press_guard import HARMLESS
from game.engine.motion import Script, ScriptQueue
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import BUTTON_HEIGHT, Command, button_row
from game.engine.widgets.content import Drawing, Label
from game.engine.widgets.layout import STAGE, Column, Node
from game.engine.widgets.prompts import Prompt
from game.net.remote import Remote
from game.rules import Limit, Phase
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.score import race
from game.scenes.shared.context import Context
from game.scenes.shared.questions import confirm_ending
from game.scenes.shared.reacting import Reacting
from game.scenes.shared.scene import FormScene
from game.session.mode import Caption, Offer
from game.text.daily import par_text
from game.text.language import Language
from game.text.score import coach_text, leader_text, story_text
from game.text.terms import onward_text

_SETTLING_SECONDS = 0.35


class ScoreScene(FormScene):
    at_table = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._live, self._host = context.live, context.live.host
        self._game, self._seat_history = self._host.results, self._host.attendance.of_results
        self._actors = [plate.actor for plate in self._live.table.plates]
        game, players = self._game, self._seat_history.players
        self._race = race.Race(game.round, game.totals_before, players, self._actors)
        self._reacting = Reacting(context)
        self._script = ScriptQueue()
        self._script.add(self._count())

    @property
    def busy(self) -> bool:
        return self._script.busy

    @property
    def idle(self) -> bool:
        return not self.busy

    @property
    def outdated(self) -> bool:
        moved_on = self._live.twist_choice or self._live.stage is not Phase.OVER
        return self._host.concluded or bool(moved_on)

    def question(self, device: Device) -> Hashable:
        return HARMLESS if self.busy else self

    def _count(self) -> Script:
        round_, sound = self._game.round, self.context.sound
        yield 0.45
        for charges in round_.charges:
            overtaken = False
            for charge in charges:
                overtaken |= self._race.count(charge)
                sound.count(min(1, max(0, sum(self._race.points) / sum(round_.points))))
                yield 0.3 if charge.source in round_.papayoos else 0.07
            if overtaken:
                sound.play("overtake")
                yield 0.14
        self._race.finished, ranks = True, self._race.standings.ranks
        sound.play("total")
        for actor, rank in zip(self._actors, ranks, strict=True):
            if rank in (1, max(ranks)):
                actor.feel("triumphant" if rank == 1 else "nervous")
        yield _SETTLING_SECONDS

    def layout(self) -> Node:
        say, game, players = self.say, self._game, self._seat_history.players
        title, story, remark = self._live.table.title, "", ""
        if self._race.finished:
            title, story = leader_text(say, players, game.standings), story_text(say, game, players)
            if par := self._host.mode.par:
                story = par_text(say, par[len(game.rounds) - 1])
            if Offer.REVIEW in self._host.mode.offers:
                remark = coach_text(say, game, self._seat_history, self._host.guide.log)
        below: Node = Label(remark, Size.BODY, bold=True, outline=Role.OUTLINE)
        return Column(
            self.title(title),
            Label(story, Size.BUTTON, bold=True, outline=Role.OUTLINE),
            Drawing(race.SIZE, self._draw_race, grow=1),
            self._live.goals(STAGE.w) if self._host.mode.caption is Caption.STARS else below,
            Node(0, BUTTON_HEIGHT) if self.busy else button_row(self._commands()),
            gap=Gap.HAIR * 2,
            grow=1,
        )

    def _draw_race(self, canvas: Canvas, rect: Rect) -> None:
        self._race.draw(canvas, self.say, rect, [*map(self._note, self._game.standings.sides)])

    def _note(self, side: Sequence[int]) -> str:
        """The note on a side's lane. A total that no round has earned says where it came from."""
        say, game = self.say, self._game
        before, came_from = sum(game.totals_before[seat] for seat in side), game.round.came_from
        if (line := self._host.mode.scenario.line) and line.phase is Phase.OVER:
            return say("First time: {n}", n=sum(line.points[seat] for seat in side))
        if came_from and all(came_from[seat] is None for seat in side):
            return say("Joined on the mean, {n}", n=before)
        if len(game.rounds) == 1 and before:
            return say("Head start {n}", n=-before)
        clean = self._race.finished and not any(game.round.points[seat] for seat in side)
        return say("Clean round!") * clean

    def _commands(self) -> dict[str, Command]:
        say, host, offers = self.say, self._host, self._host.mode.offers
        commands: dict[str, Command] = {onward_text(say, host): self._carry_on}
        if Offer.RETRY in offers:
            commands[say("Try again")] = routes.Again
        if Offer.REVIEW in offers:
            review = routes.Review(self._game, self._seat_history, host.guide.log)
            commands[say("Review")] = lambda: review
        if Offer.ENDING in offers and self._game.limit == Limit() and not host.over:
            commands[say("End here")] = partial(confirm_ending, self.context)
        return commands

    def _carry_on(self) -> None:
        self.context.session.ready.add(DESK)  # the host may have the last move still to save

    def remote(self, say: Language) -> Remote:
        return Remote("table", extras={say("Pause"): routes.Pause})

    def back(self) -> Route:
        return routes.Pause()

    def handle(self, event: Input) -> Route | None:
        if self._reacting.handle(event):
            return None
        if not self.busy or event.action in (Action.BACK, Action.PAUSE):
            return super().handle(event)
        if event.action in (Action.CONFIRM, Action.PRESS):
            while not self._race.finished:
                self._script.update(0.05)
        return None

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self._script.update(dt * self.context.speed)
        self._race.update(dt * self.context.speed)
        self._reacting.update(dt)
        self._live.table.update(dt)
        return routes.Claim() if self.context.devices.unclaimed and not self._host.over else None

    def prompts(self) -> list[Prompt]:
        confirm = self.say("Hurry") if self.busy else self.say("Select")
        return [(Action.CONFIRM, confirm), (Action.PAUSE, self.say("Pause"))]

    def draw_under_overlay(self, canvas: Canvas) -> None:
        canvas.backdrop(Beach(canvas.extent))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(Beach(canvas.extent))
        self.form.draw(canvas)
        self._reacting.draw(canvas)

"""Between a run's tables: the pick of a charm, and then the fork in the road."""

from collections.abc import Hashable
from functools import cached_property, partial

from game.art.twists import emblem_of
from game.common.devices import Device, Phone
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import ListItem
from game.engine.widgets.content import Label, Paragraph, image
from game.engine.widgets.layout import START, STRETCH, Column, Node, Row
from game.engine.widgets.prompts import Prompt
from game.match.players import Player
from game.match.roster import Seat
from game.modes.run.mode import RunMode
from game.modes.run.pilot import bot_branch, with_bot_pick
from game.modes.run.road import RoadTable
from game.modes.run.run import Run
from game.net.remote import Remote
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.run.figures import draw_scenery, header, road
from game.scenes.run.picker import CharmPicker
from game.scenes.shared.context import Context
from game.scenes.shared.figures import face
from game.scenes.shared.scene import FormScene
from game.text.language import Language
from game.text.run import penalty_text, prize_text, result_text, stop_text
from game.text.terms import player_name
from game.text.twists import modifier_text

_PICKS_TOP = 190
_BOT_MUSES = 2.5  # seconds, so that the choice can be read
_CARD_WIDTH, _FACES_WIDTH = 780, 700


class _Between(FormScene):
    at_table = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._host = context.live.host
        assert isinstance(self._host.mode, RunMode)
        self._mode, self._stage = self._host.mode, self._host.mode.state.stage

    @property
    def _run(self) -> Run:
        return self._mode.state

    @property
    def outdated(self) -> bool:
        return self._run.stage is not self._stage

    def _page(self, title: str, remark: Node, body: Node, footer: Node | None) -> Node:
        top = header(self.say, self._run, self.title(title))
        return Column(top, remark, body, Row(footer), gap=Gap.HAIR, align=STRETCH, grow=1)

    def back(self) -> Route:
        return routes.Pause()

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        return routes.Claim() if self.context.devices.unclaimed else None

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, self.say("Select")), (Action.PAUSE, self.say("Pause"))]

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self._run.stop)
        super().draw(canvas)


class CharmScene(_Between):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picker = CharmPicker(
            context.sound, _PICKS_TOP, self._run, self._hands, lambda: self.say
        )

    def _hands(self) -> list[Seat]:
        return self._run.of_hands(self._host.roster.seats)

    def layout(self) -> Node:
        result = self._run.results[-1]
        colour = Role.GOOD if result.score >= result.target else Role.WARNING
        remark = Label(result_text(self.say, result), Size.BUTTON, colour, bold=True)
        return self._page(self._picker.title(self.say), remark, Node(grow=1), self._picker.footer())

    def question(self, device: Device) -> Hashable:
        return self, self._picker.question(device)

    def remote_for(self, say: Language, phone: Phone) -> Remote:
        key = f"charm-{self._run.stop}-{self._picker.question(phone)}"
        return Remote(key, *self._picker.remote(say, phone), extras={say("Pause"): routes.Pause})

    def handle(self, event: Input) -> Route | None:
        leaves = event.action is Action.BACK and not self._picker.swapping(event.device)
        if leaves or event.action is Action.PAUSE:
            return super().handle(event)
        self._picker.handle(event)
        self._keep_picks()
        return None

    def _keep_picks(self) -> None:
        if self._picker.run is not self._run:
            self._mode.keep(self._picker.run)

    def cover(self) -> None:
        self._keep_picks()

    def update(self, dt: float) -> Route | None:
        picker, away = self._picker, self._host.stand_ins.seats
        for hand in picker.run.picking if self.age > _BOT_MUSES else ():
            if not self._hands()[hand].player.human or self._run.seats[hand] in away:
                picker.run = with_bot_pick(picker.run, hand)
        picker.update(dt)
        self._keep_picks()
        return super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._picker.draw(canvas, self.age)


class ForkScene(_Between):
    @property
    def _tables(self) -> tuple[RoadTable, ...]:
        return self._run.road[self._run.stop]

    @cached_property
    def _rivals(self) -> list[list[Player]]:
        """Each table's, as they will look there."""
        run, hands = self._run, self._run.of_hands(self._host.roster.players)
        tables = (run.taking(way).scenario(hands).players for way in range(len(self._tables)))
        return [[each for n, each in enumerate(table) if n not in run.seats] for table in tables]

    def _name(self, say: Language, branch: int) -> str:
        if self._tables[branch].penalty:
            return say("Boss: {name}", name=player_name(say, self._rivals[branch][0]))
        return say("Richer table") if branch else say("Safer table")

    def _target(self, say: Language, table: RoadTable) -> str:
        size = say.counted("{n} player", "{n} players", len(table.rivals) + self._run.hands)
        return f"{size} · {say('Target {n}', n=table.target)}"

    def layout(self) -> Node:
        say, run = self.say, self._run
        cards = Row(*map(self._card, range(len(self._tables))), gap=Gap.MEDIUM, align=STRETCH)
        boss = next(stop[0] for stop in run.road[run.stop :] if stop[0].penalty)
        ahead = say("Next boss · {rule}", rule=_rule_text(say, boss))
        remark = Label(ahead * (boss not in self._tables), Size.CAPTION, Role.MUTED)
        return self._page(
            stop_text(say, run.stop), Node(), Column(cards, remark, grow=1), road(run)
        )

    def _card(self, branch: int) -> Node:
        say, table = self.say, self._tables[branch]
        size = min(130, _FACES_WIDTH // len(table.rivals))
        faces = (
            face(each, size, "taunt" if table.rule else "calm") for each in self._rivals[branch]
        )
        rule: Node = Label(say("No twist"), Size.BODY, Role.MUTED)
        if kind := table.modifier:
            words = Paragraph(modifier_text(say, kind), Size.BODY, lines=3, align=START)
            rule = Row(image(emblem_of(kind, 100), 100), Column(words, grow=1))
        content = Column(
            Label(self._name(say, branch), Size.HEADLINE, Role.ACCENT, bold=True),
            Row(*faces, gap=Gap.NONE, height=130),
            Label(self._target(say, table), Size.BUTTON, bold=True),
            Column(rule, height=130, align=STRETCH),
            Label(prize_text(say, table), Size.BUTTON, Role.GOOD, bold=True),
            Label(penalty_text(say, table), Size.BODY, Role.WARNING, True)
            if table.penalty
            else None,
            gap=Gap.HAIR * 2,
            width=_CARD_WIDTH,
            padding=(Gap.MEDIUM, Gap.MEDIUM),
            align=STRETCH,
        )
        return ListItem(self._name(say, branch), content, partial(self._take, branch))

    def _take(self, branch: int) -> Route:
        self._mode.branch = branch
        return routes.GoOn()

    def remote(self, say: Language) -> Remote:
        buttons = {}
        for branch, table in enumerate(self._tables):
            rule = _rule_text(say, table)
            stakes = prize_text(say, table), penalty_text(say, table)
            parts = self._name(say, branch), self._target(say, table), *stakes, rule
            buttons[" · ".join(filter(None, parts))] = partial(self._take, branch)
        key, pause = f"fork-{self._run.stop}", {say("Pause"): routes.Pause}
        return Remote(key, stop_text(say, self._run.stop), buttons, extras=pause)

    def update(self, dt: float) -> Route | None:
        route = super().update(dt)
        only_bots = not self._host.roster.people and self.age > _BOT_MUSES
        return self._take(bot_branch(self._run)) if only_bots else route


def _rule_text(say: Language, table: RoadTable) -> str:
    return modifier_text(say, table.modifier) if table.modifier else ""

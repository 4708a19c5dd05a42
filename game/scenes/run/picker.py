"""Every hand picks its charm at once, each with its own devices and its own part of the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.art.twists import emblem_of
from game.common.devices import DESK, Device
from game.engine.audio.sound import Sound
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import LIST_HEIGHT, Button, Command, ListItem
from game.engine.widgets.content import Label, Paragraph, image
from game.engine.widgets.form import Form
from game.engine.widgets.layout import PANEL, STAGE, START, STRETCH, Column, Node, Row
from game.match.roster import Seat
from game.modes.run.run import MOST_CHARMS, Run
from game.net.remote import Commands
from game.rules.run.catalogue import CHARMS
from game.scenes.run.figures import charm_row, road
from game.scenes.shared.figures import face
from game.text.language import Language
from game.text.terms import player_name
from game.text.twists import modifier_text, modifier_words

_WIDEST_CARD, _WIDEST_COLUMN = 500, 620
_ABOVE_THE_ROAD = 808


class CharmPicker:
    def __init__(
        self,
        sound: Sound,
        top: int,
        run: Run,
        hands: Callable[[], Sequence[Seat]],
        say: Callable[[], Language],
    ) -> None:
        self.run, self._hands, self._say, self._sound = run, hands, say, sound
        self._wanted: dict[int, str] = {}  # by hand, a charm for which another must go
        bottom = _ABOVE_THE_ROAD if run.hands == 1 else STAGE.bottom
        area = Rect(STAGE.left, top, STAGE.w, bottom - top)
        width = area.w if run.hands == 1 else min(_WIDEST_COLUMN, area.w // run.hands)
        lefts = (area.centerx + width * (hand - run.hands / 2) for hand in range(run.hands))
        self._forms = [
            Form(
                sound,
                partial(self._layout, hand),
                area=Rect(left, area.y, width, area.h).inflate(-12, 0),
            )
            for hand, left in enumerate(lefts)
        ]

    def hand_of(self, device: Device) -> int | None:
        """The hand that a device picks for now."""
        return next(iter(self._hands_of(device)), None)

    def _hands_of(self, device: Device) -> list[int]:
        """Its own hands that have yet to pick. A mouse that is nobody's may help anyone."""
        held = [seat.devices for seat in self._hands()]
        helps = device == DESK and not any(DESK in each for each in held)
        return [hand for hand in self.run.picking if helps or device in held[hand]]

    def question(self, device: Device) -> object:
        hand = self.hand_of(device)
        return hand, hand in self._wanted

    def swapping(self, device: Device) -> bool:
        return self.hand_of(device) in self._wanted

    def _choices(self, hand: int) -> dict[str, Command]:
        """What each charm that is shown does, by its id."""
        if wanted := self._wanted.get(hand):
            return {held: partial(self._pick, hand, wanted, held) for held in self.run.charms[hand]}
        full = len(self.run.charms[hand]) == MOST_CHARMS
        take = self._wanted.__setitem__ if full else self._pick
        return {charm: partial(take, hand, charm) for charm in self.run.offer(hand)}

    def _way_out(self, say: Language, hand: int) -> dict[str, Command]:
        if hand in self._wanted:
            return {say("Back"): partial(self._wanted.pop, hand)}
        full = len(self.run.charms[hand]) == MOST_CHARMS
        return {say("Keep my five"): partial(self._pick, hand, None)} if full else {}

    def _pick(self, hand: int, charm: str | None, dropped: str | None = None) -> None:
        self.run = self.run.with_pick(hand, charm, dropped)
        self._wanted.pop(hand, None)
        self._sound.play("reward")

    def unpick(self, device: Device) -> None:
        """Put a device's first charm back, if it has picked one."""
        picked = (n for n in range(self.run.hands) if n not in self.run.picking)
        hand = next((each for each in picked if device in self._hands()[each].devices), None)
        if hand is not None:
            self.run = self.run.without_first_pick(hand)
            self._sound.play("back")

    def footer(self) -> Node | None:
        """The road, for someone alone. A team's charms need its room."""
        return road(self.run) if self.run.hands == 1 else None

    def title(self, say: Language) -> str:
        return (self.run.hands == 1 and self._heading(say, 0)) or say("Pick a charm")

    def _heading(self, say: Language, hand: int) -> str:
        wanted = self._wanted.get(hand)
        return say("Drop one for {charm}", charm=say(CHARMS[wanted].name)) if wanted else ""

    def remote(self, say: Language, device: Device) -> tuple[str, Commands]:
        """A phone's heading and buttons."""
        if (hand := self.hand_of(device)) is None:
            return say("The others are picking"), {}
        charms = {
            modifier_text(say, CHARMS[each]): act for each, act in self._choices(hand).items()
        }
        return self._heading(say, hand) or say("Pick a charm"), charms | self._way_out(say, hand)

    def handle(self, event: Input) -> None:
        hand = self.hand_of(event.device)
        if event.action in (Action.POINT, Action.PRESS):
            own = self._hands_of(event.device)
            hand = next((each for each in own if self._forms[each].widget_at(event.pos)), None)
        if hand is not None and event.action is Action.BACK:
            self._wanted.pop(hand, None)
        elif hand is not None:
            self._forms[hand].handle(event)

    def update(self, dt: float) -> None:
        for form in self._forms:
            form.update(dt)

    def draw(self, canvas: Canvas, age: float) -> None:
        for form in self._forms:
            form.refresh()
            form.draw(canvas, age)

    def _layout(self, hand: int) -> Node:
        say, player, alone = self._say(), self._hands()[hand].player, self.run.hands == 1
        held, picking = self.run.charms[hand], hand in self.run.picking
        owner = Row(
            face(player, 60), Label(player_name(say, player), Size.BODY, player.colour, True)
        )
        if not picking:
            done = face(player, 220, "happy"), charm_row(held, 70)
            return Column(*done, padding=(Gap.SMALL, Gap.MEDIUM), backing=PANEL)
        choices, room = self._choices(hand), self._forms[hand].area.w
        heading = Label(self._heading(say, hand), Size.BODY, Role.ACCENT, True)
        ways = (
            Button(label, act, 260, LIST_HEIGHT - 10)
            for label, act in self._way_out(say, hand).items()
        )
        if alone:
            width = min(_WIDEST_CARD, room // len(choices) - Gap.SMALL)
            cards = Row(*(_card(say, *each, width) for each in choices.items()), align=STRETCH)
            own = None if hand in self._wanted else charm_row(held, 64)
            return Column(cards, Row(own, *ways, gap=Gap.MEDIUM))
        lines = (_line(say, *each, brief=hand in self._wanted) for each in choices.items())
        focused = self._forms[hand].focused_key
        rule = next((say(CHARMS[n].rule) for n in held if say(CHARMS[n].name) == focused), "")
        return Column(
            heading if hand in self._wanted else owner,
            *lines,
            Paragraph(rule, Size.SMALLEST, lines=3) if hand in self._wanted else None,
            Row(*ways, gap=Gap.HAIR) if len(held) == MOST_CHARMS else None,
            None if hand in self._wanted else charm_row(held, 48),
            gap=Gap.HAIR,
            padding=(Gap.HAIR * 2, Gap.HAIR * 2),
            width=room,
            align=STRETCH,
            backing=PANEL,
        )


def _card(say: Language, charm: str, command: Command, width: int) -> Node:
    kind, emblem = CHARMS[charm], min(190, width // 2)
    words, large = modifier_words(say, kind), width == _WIDEST_CARD
    content = Column(
        image(emblem_of(kind, emblem), emblem),
        Label(words.name, 54 if large else Size.BUTTON, Role.ACCENT, True, width=width - Gap.LARGE),
        Paragraph(words.rule, Size.NAME if large else Size.CAPTION, lines=3 if large else 4),
        Label(say("Rare") * kind.rare, Size.CAPTION, Role.CURSOR, True),
        gap=Gap.HAIR * 2,
        width=width,
        padding=(Gap.MEDIUM, Gap.SMALL),
    )
    return ListItem(words.name, content, command)


def _line(say: Language, charm: str, command: Command, brief: bool) -> Node:
    kind, emblem = CHARMS[charm], 56 if brief else 72
    words = modifier_words(say, kind)
    text = Column(
        Label(words.name, Size.CAPTION, Role.ACCENT, True, align=START),
        None if brief else Paragraph(words.rule, Size.SMALLEST, lines=3, align=START),
        gap=Gap.NONE,
        align=STRETCH,
        grow=1,
    )
    row = Row(
        image(emblem_of(kind, emblem), emblem),
        text,
        gap=Gap.HAIR * 2,
        padding=(Gap.HAIR * 2, Gap.HAIR),
    )
    return ListItem(words.name, row, command)

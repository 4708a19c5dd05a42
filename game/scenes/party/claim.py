"""Seats with nobody at their controls, after a restart or a lost pad. Everyone claims at once."""

from collections import Counter
from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.common.devices import DESK, Device, Phone
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import Command, ListItem, button_row
from game.engine.widgets.content import Drawing, Label, Paragraph
from game.engine.widgets.layout import STAGE, Column, Node, Row
from game.engine.widgets.prompts import Prompt
from game.engine.widgets.shared_form import SharedForm
from game.engine.widgets.tag import Tag
from game.match.players import Player
from game.net.remote import Remote
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import draw_join_prompt, face
from game.scenes.shared.party_page import devices_in_use
from game.scenes.shared.scene import FormScene
from game.session.refusals import Refused
from game.text.language import Language
from game.text.terms import player_name
from game.text.turns import refusal_text

_WIDEST, _MARKS_HEIGHT = 300, 130


class ClaimScene(FormScene):
    overlay = shows_party = True
    form: SharedForm

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form = SharedForm(context.sound, self.layout, self._home)
        self._host, self._party, self._devices = context.live.host, context.party, context.devices
        # Those who have been claimed keep their places, so that nothing moves under a finger.
        self._people = [holder.player for holder in self._devices.unclaimed]
        self._dropped = any(holder.device for holder in self._devices.unclaimed)
        self._warning, self._clicked = "", False
        self._moved_on = Counter[Device]()  # how often another has claimed the face that it was on

    @property
    def still(self) -> bool:
        return False

    def _is_open(self, player: Player) -> bool:
        return any(self._party.same(player, holder.player) for holder in self._devices.unclaimed)

    def _home(self, device: Device) -> Hashable:
        """The face that a device was taken for, or else the first that no other is on."""
        member, others = self._party.on(device), self.form.keys_but(device)

        def unlikely(index: int) -> tuple[bool, bool, bool]:
            player = self._people[index]
            own = member and self._party.same(member.player, player)
            return not self._is_open(player), not own, index in others

        return min(range(len(self._people)), key=unlikely)

    def _commands(self, say: Language) -> dict[str, Command]:
        commands: dict[str, Command] = {}
        # A prepared game is nothing without its people.
        if self._host.mode.grows or len(self._host.roster.holders) > len(self._devices.unclaimed):
            commands[say("Play on without them")] = self._go_on
        return commands | {say("Menu"): routes.Menu}

    def _go_on(self) -> None:
        self.context.session.go_on_without(self._devices.unclaimed)

    def layout(self) -> Node:
        say = self.say
        title = say("A pad has dropped out") if self._dropped else say("Who is who?")
        width = min(_WIDEST, (STAGE.w - 2 * Gap.LARGE - Gap.MEDIUM) // len(self._people) - Gap.HAIR)
        note = say("Everyone, pick your face with your own pad, or the mouse.")
        if self._dropped:
            note = say("Wake it up, or pick up another, and press the button to join.")
        return self.panel(
            title,
            Row(*(self._card(index, width) for index in range(len(self._people))), gap=Gap.HAIR),
            Paragraph(
                self._warning or note, colour=Role.WARNING if self._warning else Role.TEXT, lines=2
            ),
            button_row(self._commands(say)),
        )

    def _card(self, index: int, width: int) -> Node:
        player = self._people[index]
        name = player_name(self.say, player)
        content = Column(
            face(player, width - Gap.MEDIUM, "thinking" if self._is_open(player) else "happy"),
            Label(name, Size.NAME, player.colour, bold=True),
            Drawing((0, _MARKS_HEIGHT), partial(self._draw_marks, index)),
            gap=Gap.HAIR,
            padding=(Gap.HAIR, Gap.SMALL),
            width=width,
        )
        card = ListItem(name, content, partial(self._claim, player))
        card.key = index
        return card

    def _draw_marks(self, index: int, canvas: Canvas, rect: Rect) -> None:
        """Name the device that has a place, or those that are pointing at it."""
        player, name = self._people[index], self.context.devices.name
        member, roster = self._party.member_for(player), self._host.roster
        marks = [
            Tag(f"{name(device)}?", widest=150)
            for device in self.form.shown
            if self.form.key_of(device) == index and not roster.seats_of(device)
        ]
        if member and not self._is_open(player):
            marks = [Tag(name(member.device), Role.GOOD, widest=150)]
        elif member and isinstance(member.device, Phone):
            marks = [Tag(f"{name(member.device)}?", widest=150)]
        for row, mark in enumerate(marks[:3]):
            canvas.draw(mark, (rect.centerx, rect.top + 24 + 42 * row))

    def _shares_freely(self, device: Device) -> bool:
        """Whether a plain press gives a second place. A key may only be hurrying the game on."""
        return device == DESK and (self._clicked or not self._dropped)

    def _claim(self, player: Player, meant: bool = False) -> None:
        """Give a place to the device that pressed. A second one must be `meant`."""
        device, party, session = self.form.device, self._party, self.context.session
        member, seated = party.member_for(player), bool(self._host.roster.seats_of(device))
        if not self._is_open(player):
            return
        if member and isinstance(member.device, Phone) and not party.is_away(member):
            session.vouch()
        elif seated and not (meant or self._shares_freely(device)):
            self._warning = self.say("You have a seat already. Use a free pad, or share yours.")
            return
        else:
            party.claim(party.people.today(player) or player, device, sharing=seated)
            session.follow_party()
        self._warning = ""
        index = self._people.index(player)
        self._moved_on.update(
            each for each in self.form.shown if each != device and self.form.key_of(each) == index
        )
        self.form.send_home(index)
        self.context.sound.play("join")

    def question(self, device: Device) -> Hashable:
        return self, self._moved_on[device]

    def remote_for(self, say: Language, phone: Phone) -> Remote:
        """A phone may claim a place by itself only where that shows it no rival's secret."""
        host, claims = self._host, dict[str, Command]()
        public = host.between_rounds or host.audience.open_hands or host.results.rules.showdown
        if (public or len(host.roster.people) == 1) and not host.roster.seats_of(phone):
            for holder in self._devices.unclaimed:
                label = say("I'm {name}", name=player_name(say, holder.player))
                claims[label] = partial(self._claim_for, phone, holder.player)
        return Remote(self.name, say("The TV is asking who is who."), claims | self._commands(say))

    def _claim_for(self, phone: Phone, player: Player) -> None:
        self._party.claim(self._party.people.today(player) or player, phone, sharing=False)
        self.context.session.vouch()

    def handle(self, event: Input) -> Route | None:
        self._clicked = event.action is Action.PRESS
        try:
            self.form.turn_to(event.device)
            if event.action is Action.RECALL and isinstance(key := self.form.focused_key, int):
                self._claim(self._people[key], meant=True)
            return super().handle(event)
        except Refused as refused:
            self._warning = refusal_text(self.say, refused.reason)
            return None

    def back(self) -> Route | None:
        """Go to the menu, unless the press may have been meant for the game that was going on."""
        return None if self._dropped else routes.Menu()

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self.form.shown = devices_in_use(self.context)
        unclaimed = [holder.player for holder in self._devices.unclaimed]
        self._people += [
            p for p in unclaimed if not any(self._party.same(p, q) for q in self._people)
        ]
        return None if unclaimed else routes.Back()

    def prompts(self) -> list[Prompt]:
        say, device = self.say, self.context.presser
        seated = not self._shares_freely(device) and self._host.roster.seats_of(device)
        return [(Action.RECALL, say("Share"))] * bool(seated) + [(Action.CONFIRM, say("That's me"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_join_prompt(canvas, self.context)

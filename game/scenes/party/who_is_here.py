"""Who's here: a card for each member, which every pad works at the same time."""

from collections.abc import Hashable

from game.common.devices import DESK, Device
from game.engine.input.actions import Action, Input
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.buttons import Button, Widget
from game.engine.widgets.content import Label, Paragraph, image
from game.engine.widgets.layout import STAGE, Backing, Column, Node, Row
from game.engine.widgets.shared_form import SharedForm
from game.scenes import routes
from game.scenes.party.member_card import HEIGHT, MemberCard
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import join_glyph
from game.scenes.shared.party_page import devices_in_use
from game.scenes.shared.scene import FormScene
from game.session.party import MOST_PEOPLE, Member
from game.session.refusals import Refused
from game.text.terms import player_name
from game.text.turns import refusal_text

_WIDEST, _GAP = 290, 10
_WARNING_SECONDS, _SECONDS_TO_GIVE_UP = 4, 10


class PartyScene(FormScene):
    overlay = shows_party = arranges = True
    form: SharedForm

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form = SharedForm(context.sound, self.layout, self._home, self._reaches)
        self.form.device = context.presser
        self._party = context.party
        self._known: dict[Member, MemberCard] = {}
        self._warning, self._warned_at = "", 0.0

    @property
    def still(self) -> bool:
        return False

    @property
    def _cards(self) -> list[MemberCard]:
        self._known = {
            member: self._known.get(member) or MemberCard(self.context, member, self.form)
            for member in self._party.members
        }
        return list(self._known.values())

    def _open_card(self, device: Device) -> MemberCard | None:
        return next((card for card in self._cards if card.worked_by == device), None)

    def _home(self, device: Device) -> Hashable:
        own = (
            card.home for card in self._cards if card.member.device == device and not card.worked_by
        )
        return next(own, "done")

    def _reaches(self, device: Device, widget: Widget) -> bool:
        """A pad keeps to its own cards, but may ask whether anyone is leaving."""
        card, name = widget.key if isinstance(widget.key, tuple) else (None, None)
        if opened := self._open_card(device):
            return card is opened
        if not isinstance(card, MemberCard):
            return True
        return not card.worked_by and (device in (DESK, card.member.device) or name == "leave")

    def question(self, device: Device) -> Hashable:
        card = self._open_card(device)
        return self, card, card and card.name_pad

    def layout(self) -> Node:
        say, cards = self.say, self._cards
        places = min(MOST_PEOPLE, len(cards) + 1)
        width = min(_WIDEST, (STAGE.w + _GAP) // places - _GAP)
        row = [card.node(width) for card in cards] + [self._free_place(width)] * (
            places > len(cards)
        )
        joining = say("No pad? Join") if self.context.presser == DESK else say("Share this pad")
        phones = say("Phones: on") if self.context.local_table.server else say("Add phones")
        buttons = Row(
            Button(joining, self._join, key="join"),
            Button(say("Done"), self.back, key="done"),
            Button(phones, routes.PhonesPage, key="phones"),
            gap=Gap.MEDIUM,
            even=True,
        )
        warning = self._warning * (self.age < self._warned_at + _WARNING_SECONDS)
        leafing = any(card.leafing for card in cards) and self.context.people.players
        note = warning or say("Played here before? Left and right find your face.") * bool(leafing)
        colour = Role.WARNING if warning else Role.TEXT
        body = Column(
            Row(*row, gap=_GAP), Label(note, Size.BODY, colour, True, outline=Role.OUTLINE)
        )
        return self.page(say("Who's here?"), body, buttons)

    def _free_place(self, width: float) -> Node:
        return Column(
            image(join_glyph(self.context.controls, self._party, 2), 90),
            Paragraph(self.say("on another pad to join"), lines=3),
            padding=(Gap.SMALL, 0),
            width=width,
            height=HEIGHT,
            backing=Backing(None, Role.CONTROL_EDGE, radius=28),
        )

    def _join(self) -> None:
        member = self._party.join(self.form.device)
        self.form.focus_on(next(card.home for card in self._cards if card.member is member))

    def _warn(self, text: str) -> None:
        self._warning, self._warned_at = text, self.age
        self.context.sound.play("refuse")

    def handle(self, event: Input) -> Route | None:
        self.form.turn_to(event.device)
        try:
            return self._handle(event, self._open_card(event.device))
        except Refused as refused:
            self._warn(refusal_text(self.say, refused.reason))
            return None

    def _handle(self, event: Input, card: MemberCard | None) -> Route | None:
        if not card:
            return super().handle(event)
        card.idle_for, goes_back = 0, event.action in (Action.BACK, Action.PAUSE) and not event.text
        clicked = self.form.widget_at(event.pos) if event.action is Action.PRESS else None
        if goes_back or (clicked and not self._reaches(event.device, clicked)):
            if card.name_pad and clicked:
                card.name_pad.finish()
            else:
                card.show_front()
            return super().handle(event) if clicked else None
        if card.name_pad:
            card.name_pad.handle(event)
            return None
        return super().handle(event)

    def back(self) -> Route | None:
        for card in self._cards:
            if card.name_pad and card.idle_for < _SECONDS_TO_GIVE_UP:
                name = player_name(self.say, card.member.player)
                self._warn(self.say("{name} is still spelling a name.", name=name))
                return None
        return routes.Back()

    def update(self, dt: float) -> Route | None:
        devices = self.context.controls.devices
        for card in self._cards:
            card.idle_for += dt
            if card.name_pad:
                card.name_pad.form.update(dt)
            if card.worked_by not in devices:
                card.show_front()
        spelling = [card.worked_by for card in self._cards if card.name_pad]
        self.form.shown = [d for d in devices_in_use(self.context) if d not in spelling]
        self.admits = not spelling
        return super().update(dt)

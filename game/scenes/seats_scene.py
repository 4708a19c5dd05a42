"""A screen with a row of seat cards. The host works all of it; every other pad, its own card."""

from collections.abc import Sequence

from pygame import Rect

from game.controls.actions import DESK, Action, Device, Input, Style
from game.phones.hub import Phone
from game.scenes.context import Context
from game.scenes.phone_panel import PhonePanel
from game.scenes.scene import FormScene
from game.scenes.seat_card import SeatCard
from game.scenes.seating import Seating
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import LEFT
from game.ui.prompts import Glyph, Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, SAFE_LEFT
from game.ui.widgets import Button, Widget, box
from game.words import _


def row_box(row: int) -> Rect:
    return box(CENTRE_X, 602 + 62 * row, 900, 56)


class SeatsScene(FormScene):
    may_add_seats = False
    seating: Seating

    def __init__(
        self, context: Context, seating: Seating, rows: Sequence[Widget], last_word: str
    ) -> None:
        """`rows` go under the cards, and below them the phones' row and the last button."""
        super().__init__(context)
        self.seating = seating
        self.cards: list[SeatCard] = []
        self.phone_panel = PhonePanel(context, row_box(4))
        finish = Button(last_word, box(CENTRE_X, 930, 440, 76), self.finish)
        self._rows = [*rows, self.phone_panel, finish]
        self._open_card: SeatCard | None = None  # the one that the host is working on
        self.form = Form(context.sound, self._rows, focus=-1)
        self.lay_out()

    @property
    def still(self) -> bool:
        return False

    def finish(self) -> None:
        raise NotImplementedError

    def lay_out(self) -> None:
        players = len(self.seating.seats)
        pitch = min(300, 1736 // players)
        del self.cards[players:]
        for index in range(players):
            rect = box(CENTRE_X + (index - (players - 1) / 2) * pitch, 356, pitch - 10, 416)
            if index < len(self.cards):
                self.cards[index].place(rect)
            else:
                self.cards.append(SeatCard(self.context, self.seating, index, rect, self._open))
        self.form.widgets = [*self.cards, *self._rows]

    def keep_names(self) -> None:
        for card in self.cards:
            card.finish_name()
        self.context.settings.remember_names(self.seating.seats)
        self.context.store.keep_settings()

    def _open(self, card: SeatCard | None) -> None:
        left = self._open_card
        if left and left is not card and self._guest_at(left) is None:
            left.finish_name()
        self._open_card = card

    def _guest_at(self, card: SeatCard) -> Device | None:
        seating = self.seating
        return next((pad for pad in seating.guests() if seating.seat_of(pad) == card.index), None)

    def handle(self, event: Input) -> None:
        self.seating.forget_unplugged()
        if event.device in (self.seating.host, DESK):
            self._handle_host(event)
        else:
            self._handle_guest(event)

    def _handle_host(self, event: Input) -> None:
        card, seating = self._open_card, self.seating
        typing = card and card.name_pad
        if event.action is Action.PRESS or (event.action is Action.POINT and not typing):
            # The mouse needs no opening of a card: it works on whichever one it is over.
            under = self.form.widget_at(event.pos)
            card = under if isinstance(under, SeatCard) else None
            self._open(card)
            self.form.focus = card or self.form.focus
        own_seat = seating.seat_of(event.device)
        may_leave = self.may_add_seats and event.device != DESK and seating.guests()
        if card and (card.name_pad or event.action not in (Action.BACK, Action.PAUSE)):
            card.handle(event)
        elif event.action is Action.PAUSE and event.device != DESK:
            self.finish()
        elif event.action is Action.BACK and card:
            self._open(None)
        elif event.action is Action.BACK and may_leave and own_seat is not None:
            seating.host = seating.guests()[0]
            self._leave(own_seat)
        else:
            super().handle(event)

    def _handle_guest(self, event: Input) -> None:
        index = self.seating.seat_of(event.device)
        if index is None:
            if event.action is Action.CONFIRM and not self._join(event.device):
                self.context.sound.play("refuse")
        elif self.cards[index].name_pad or event.action not in (Action.BACK, Action.PAUSE):
            self.cards[index].handle(event)
        elif event.action is Action.BACK:
            self._leave(index)
        else:
            self.finish()

    def _join(self, device: Device) -> bool:
        index = self.seating.vacancy(device, self.may_add_seats)
        if index is None:
            return False
        if index == len(self.cards):
            self.seating.resize(index + 1)
            self.lay_out()
        self.seating.set_player(index, device)
        self.cards[index].welcome()
        self.context.sound.play("join")
        if self.context.settings.rumble:
            self.context.controls.rumble(device)
        return True

    def _attend_to(self, phone: Phone) -> None:
        seating = self.seating
        if phone.wants_seat and phone.line:
            seated = seating.seat_of(phone.device) is not None or self._join(phone.device)
            phone.wants_seat = not seated
        if phone.profile and (index := seating.seat_of(phone.device)) is not None:
            if phone.profile.character:
                seating.set_character(index, phone.profile.character)
            if phone.profile.name:
                seating.rename(index, phone.profile.name)
            phone.profile = None

    def _leave(self, index: int) -> None:
        self.seating.leave(index)
        if self.may_add_seats:
            self.seating.rename(index, "")
        self.context.sound.play("back")

    def update(self, dt: float) -> None:
        super().update(dt)
        self.seating.forget_unplugged()
        self.phone_panel.update(dt)
        for phone in self.context.phones.hub.phones.values():
            self._attend_to(phone)
        for card in self.cards:
            card.open = card is self._open_card or self._guest_at(card) is not None
            card.update(dt)

    def prompts(self) -> list[Prompt]:
        controls = self.context.controls
        if controls.last_device in self.seating.guests():
            back = _("Leave")
        else:
            back = _("Done") if self._open_card else _("Back")
        by_pad = controls.last_device != DESK
        start = [(Action.PAUSE, _("Deal!"))] if by_pad and self.may_add_seats else []
        return [*start, (Action.CONFIRM, _("Select")), (Action.BACK, back)]

    def draw_seats(self, canvas: Canvas) -> None:
        self.form.draw(canvas, self.age)
        pads = self.context.controls.pads
        free = [pad.style for device, pad in pads.items() if self.seating.seat_of(device) is None]
        canvas.draw(
            Glyph(self.context.controls.on_pad(Action.CONFIRM), next(iter(free), Style.XBOX)),
            (SAFE_LEFT, 1004),
            LEFT,
        )
        canvas.draw(Text(_("on another pad to join"), 28), (SAFE_LEFT + 52, 1004), LEFT)

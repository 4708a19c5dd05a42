"""A screen with a row of seat cards. The leader works all of it; every other pad, its own card."""

from collections.abc import Hashable
from functools import partial

from game.controls.actions import Action, Input, Style
from game.controls.runs import HARMLESS
from game.devices import DESK, Device
from game.match.couch_lesson import couch_lesson
from game.match.lesson import lesson
from game.match.players import MOST_FRIENDS
from game.rules.cards import TABLE_SIZES
from game.scenes import routes
from game.scenes.lobby.phone_panel import PhonePanel
from game.scenes.lobby.seat_card import SeatCard
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.scene import FormScene
from game.session.lobby import Lobby
from game.session.roster import Roster
from game.ui.canvas import Canvas
from game.ui.layout import END, STRETCH, Column, Node, Row
from game.ui.pictures import LEFT
from game.ui.prompts import Glyph, Prompt
from game.ui.tag import Tag
from game.ui.text import Text
from game.ui.theme import PROMPTS_Y, SAFE_LEFT, Gap, Role, Size
from game.ui.widgets import Button
from game.wording.terms import player_name

ROW_HEIGHT = 56

_CARD_GAP, _MIDDLE_WIDTH, _BUTTON_WIDTH = 10, 900, 400


class LobbyScene(FormScene):
    first_focus = -1
    lobby: Lobby

    def __init__(self, context: Context, roster: Roster, new_game: bool) -> None:
        super().__init__(context)
        self.lobby = Lobby(roster, context.controls.last_device, context.devices, new_game)
        self._all_cards = [
            SeatCard(context, self.lobby, seat, self._open) for seat in range(TABLE_SIZES[-1])
        ]
        self.phones = PhonePanel(context)
        self._open_card: SeatCard | None = None  # the one that the leader is working on

    @property
    def still(self) -> bool:
        return False

    @property
    def _cards(self) -> list[SeatCard]:
        return self._all_cards[: len(self.lobby.players)]

    def question(self, device: Device) -> Hashable:
        newcomer = device not in (DESK, self.lobby.leader) and self.lobby.seat_of(device) is None
        return HARMLESS if newcomer else self

    def enter(self) -> None:
        # Mid-game only those who ask are seated, or an onlooker would get a sleeper's cards.
        self.context.room.invite(everyone=self.lobby.new_game)

    def finish(self) -> Route | None:
        raise NotImplementedError

    def after_lesson(self, roster: Roster) -> Route | None:
        """Where a guided round taken from here leads back to, if no game is waiting."""
        return None

    def under_cards(self, title: str, below: Node) -> Node:
        below.grow, below.yields = 1, (True, True)
        return Column(self.title(title), Row(*self._cards, gap=_CARD_GAP), below, grow=1)

    def lobby_page(self, title: str, rows: list[Node], buttons: list[Button]) -> Node:
        middle = Column(
            *rows,
            Row(*buttons, even=True),
            gap=Gap.HAIR,
            width=_MIDDLE_WIDTH,
            align=STRETCH,
            justify=END,
        )
        phones = self.phones
        return self.under_cards(title, Row(phones.advice(), middle, phones.way_in(), align=STRETCH))

    def last_buttons(self, last_word: str) -> list[Button]:
        guided = Button(self.say("Guided round"), self._take_lesson, _BUTTON_WIDTH, key="lesson")
        return [guided, Button(last_word, self.finish, _BUTTON_WIDTH, key="finish")]

    def _take_lesson(self) -> Route:
        """For as many as make a team, newcomers first."""
        roster, is_new = self.agreed_roster(), self.context.settings.is_new
        by_need = sorted(roster.people, key=lambda seat: not is_new(roster.players[seat]))
        seats = sorted(by_need[:MOST_FRIENDS])
        friends = [roster.players[seat] for seat in seats] or [self.context.settings.own_player]
        owners = roster.filled_by(self.lobby.leader).devices
        devices = {2 * index: owners[seat] for index, seat in enumerate(seats)}
        scenario = couch_lesson(friends) if len(friends) > 1 else lesson(friends[0])
        return routes.Start(scenario, devices, self.after_lesson(roster))

    def finish_names(self) -> None:
        for card in self._cards:
            card.finish_name()

    def leave_card(self) -> None:
        self._open(None)

    def agreed_roster(self) -> Roster:
        """The roster as it stands. Its names are kept, to be offered again."""
        self.finish_names()
        self.context.settings.remember_names(self.lobby.players)
        self.context.store.keep_settings()
        return self.lobby.result(partial(player_name, self.say))

    def _open(self, card: SeatCard | None) -> None:
        left = self._open_card
        if left and left is not card and not self._has_guest(left):
            left.finish_name()
        self._open_card = card

    def _has_guest(self, card: SeatCard) -> bool:
        return card.seat in map(self.lobby.seat_of, self.lobby.guests)

    def handle(self, event: Input) -> Route | None:
        self.lobby.connect(self.context.devices)
        if self._open_card not in self._cards:
            self._open_card = None
        self.form.refresh()
        self.form.lay_out()  # which gives every card its place, even one that is new
        if event.device in (self.lobby.leader, DESK):
            return self._handle_leader(event)
        return self._handle_guest(event)

    def _handle_leader(self, event: Input) -> Route | None:
        card, lobby = self._open_card, self.lobby
        typing = card and card.name_pad
        if event.action is Action.PRESS or (event.action is Action.POINT and not typing):
            # The mouse needs no opening of a card: it works on whichever one it is over.
            under = self.form.widget_at(event.pos)
            card = under if isinstance(under, SeatCard) else None
            self._open(card)
            if card:
                self.form.focus_on(card.key)
        own_seat = lobby.seat_of(event.device)
        may_leave = lobby.new_game and event.device != DESK and lobby.guests
        if card and (card.name_pad or event.action not in (Action.BACK, Action.PAUSE)):
            card.handle(event)
        elif event.action is Action.PAUSE and event.device != DESK:
            return self.finish()
        elif event.action is Action.BACK and card:
            self._open(None)
        elif event.action is Action.BACK and may_leave and own_seat is not None:
            self._leave(own_seat)
        else:
            return super().handle(event)
        return None

    def _handle_guest(self, event: Input) -> Route | None:
        seat = self.lobby.seat_of(event.device)
        if seat is None:
            if event.action is Action.CONFIRM:
                self._join(event.device)
        elif self._cards[seat].name_pad or event.action not in (Action.BACK, Action.PAUSE):
            self._cards[seat].handle(event)
        elif event.action is Action.BACK:
            self._leave(seat)
        else:
            return self.finish()
        return None

    def _join(self, device: Device) -> None:
        if self.lobby.join(device):
            self.context.rumble(device)
        else:
            self.context.sound.play("refuse")

    def _leave(self, seat: int) -> None:
        self.lobby.leave(seat)
        self.context.sound.play("back")

    def update(self, dt: float) -> Route | None:
        self.lobby.connect(self.context.devices)
        self.phones.update(dt)
        while self.lobby.arrivals:
            self._all_cards[self.lobby.arrivals.pop()].welcome()
            self.context.sound.play("join")
        for card in self._cards:
            card.in_use = card is self._open_card or self._has_guest(card)
            card.update(dt)
        return super().update(dt)

    def prompts(self) -> list[Prompt]:
        say, device = self.say, self.context.controls.last_device
        if device in self.lobby.guests:
            back = say("Leave")
        else:
            back = say("Done") if self._open_card else say("Back")
        start = [(Action.PAUSE, say("Deal!"))] if device != DESK and self.lobby.new_game else []
        return [*start, (Action.CONFIRM, say("Select")), (Action.BACK, back)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_offer(canvas)
        controls = self.context.controls
        free = (pad.style for d, pad in controls.pads.items() if self.lobby.seat_of(d) is None)
        glyph = Glyph(controls.on_pad(Action.CONFIRM), next(free, Style.XBOX))
        canvas.draw(glyph, (SAFE_LEFT, PROMPTS_Y), LEFT)
        words = Text(self.say("on another pad to join"), Size.CAPTION)
        canvas.draw(words, (SAFE_LEFT + glyph.width + Gap.SMALL, PROMPTS_Y), LEFT)

    def _draw_offer(self, canvas: Canvas) -> None:
        """Of the guided round, whenever someone new has sat down in company."""
        new = [player for player in self.lobby.players if self.context.settings.is_new(player)]
        buttons = [widget for widget in self.form.widgets if widget.key == "lesson"]
        if new and buttons and len(self.lobby.roster.people) > 1:
            text = self.say("New here, {name}?", name=player_name(self.say, new[-1]))
            x, y = buttons[0].rect.midbottom
            canvas.draw(Tag(text, Role.GOOD, widest=buttons[0].rect.w), (x, y + Gap.HAIR))

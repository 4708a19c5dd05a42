"""Choosing the cards to pass. The scene lasts until they have crossed and the die is rolled."""

from pygame import Rect

from game.controls.actions import DIRECTIONS, Action, Input, Style
from game.rules import Card, Phase
from game.rules.cards import Cards
from game.scenes.play.turn_scene import TurnScene
from game.scenes.shared.figures import face
from game.session.refusals import Objection
from game.table.hand import Hand
from game.table.hud import Message
from game.table.layout import MIDDLE_OF_TABLE
from game.ui.canvas import Canvas
from game.ui.content import Label, image
from game.ui.layout import PANEL, Column, Node, Row, lay_out
from game.ui.pictures import Panel, icon
from game.ui.prompts import Prompt
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import LIST_HEIGHT, Button
from game.wording.commentary import choosing_text
from game.wording.turns import turn_text

_PANEL_AREA = Rect(0, 0, 372, 196).move_to(center=MIDDLE_OF_TABLE)
_SLOT, _ARROW, _FACE, _BUTTON_WIDTH = (32, 46), 30, 96, 320


class DiscardScene(TurnScene):
    stage = Phase.DISCARD

    def _full(self, hand: Hand) -> bool:
        return len(hand.picked) == self.table.state.pass_count

    def _on_button(self, hand: Hand) -> bool:
        return self._full(hand) and hand.cursor is None

    def begin_choice(self, hand: Hand) -> None:
        by_mouse = self.context.controls.style(self.prompt_device) is Style.MOUSE
        if not by_mouse and not self._full(hand):
            hand.cursor = hand.cursor or self._next_unpicked(hand, hand.cards[-1])
        text = turn_text(self.say, self.host.view(hand.seat), self.table.names)
        self.table.banner.show(Message(text, fill=Role.PAPER))

    def announce_wait(self, seats: list[int]) -> None:
        table = self.table
        table.lit = seats[0] if len(seats) == 1 else None
        table.banner.show(Message(choosing_text(self.say, (table.names[seat] for seat in seats))))

    def handle_choice(self, hand: Hand, event: Input) -> None:
        clicked = event.action is Action.PRESS and self._hits_button(hand, event)
        if clicked or (event.action is Action.CONFIRM and self._on_button(hand)):
            self._pass(hand)
        elif event.action is Action.CONFIRM and not hand.cursor:
            hand.cursor = self._next_unpicked(hand, hand.cards[-1])
        elif event.action in (Action.BACK, Action.ERASE) and hand.picked:
            hand.cursor = hand.picked[-1]
            self._toggle(hand, hand.cursor)
        elif event.action is Action.UP and self._full(hand):
            hand.cursor = None
        elif event.action in DIRECTIONS and self._on_button(hand):
            hand.cursor = hand.picked[-1]
        elif card := self.hand_input.choose(hand, event):
            self._toggle(hand, card)
            if event.action is Action.CONFIRM and card in hand.picked:
                hand.cursor = None if self._full(hand) else self._next_unpicked(hand, card)

    def _hits_button(self, hand: Hand, event: Input) -> bool:
        buttons = (node for node in self._panel(hand).walk() if isinstance(node, Button))
        return any(button.rect.collidepoint(event.pos) for button in buttons)

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        hand.picked[:], hand.cursor = list(cards), None

    def _wanted(self, hand: Hand) -> Cards:
        return self.host.scripted(hand.seat) or tuple(hand.cards)

    def _next_unpicked(self, hand: Hand, after: Card) -> Card:
        start, wanted = hand.cards.index(after) + 1, self._wanted(hand)
        onwards = hand.cards[start:] + hand.cards[:start]
        return next(card for card in onwards if card in wanted and card not in hand.picked)

    def _toggle(self, hand: Hand, card: Card) -> None:
        if card in hand.picked:
            hand.picked.remove(card)
            self.context.sound.play("unpick")
        elif self._full(hand):
            self.warn(hand, self.say("That's enough: put one back first"))
        elif card not in self._wanted(hand):
            self.refuse(hand, Objection.SCRIPTED)
        else:
            hand.picked.append(card)
            self.context.sound.play("pick")

    def _pass(self, hand: Hand) -> None:
        self.context.sound.play("confirm")
        self.submit(hand, tuple(hand.picked))

    def choice_prompts(self) -> list[Prompt]:
        say, hand = self.say, self.table.hand
        if hand and self._on_button(hand):
            return [(Action.CONFIRM, say("Pass them"))]
        picked = hand and hand.cursor in hand.picked
        return [(Action.CONFIRM, say("Put back") if picked else say("Pick"))]

    def _panel(self, hand: Hand) -> Node:
        say, state, picked = self.say, self.table.state, len(hand.picked)
        full, empty = (Role.ACCENT, Role.PAPER), (Role.ROW, Role.MUTED)
        colours = (full if index < picked else empty for index in range(state.pass_count))
        slots = (image(Panel(*_SLOT, *pair, radius=6, line=2), *_SLOT) for pair in colours)
        arrow = image(icon("arrow", _ARROW, Role.ACCENT), _ARROW)
        receiver = self.host.roster.players[state.receiver(hand.seat)]
        below: Node = Label(
            say("{n} of {all} picked", n=picked, all=state.pass_count), Size.NAME, bold=True
        )
        if self._full(hand):
            below = Button(say("Pass them"), lambda: self._pass(hand), _BUTTON_WIDTH, LIST_HEIGHT)
            below.focused = self._on_button(hand)
        panel = Column(
            Row(*slots, arrow, face(receiver.character, _FACE), gap=Gap.HAIR),
            Column(below, height=LIST_HEIGHT),
            gap=Gap.NONE,
            padding=(Gap.SMALL, 0),
            backing=PANEL,
            grow=1,
        )
        return lay_out(panel, _PANEL_AREA)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.choosing and self.privacy.showing:
            self._panel(self.choosing).draw(canvas)

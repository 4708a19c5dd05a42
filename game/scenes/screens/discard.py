"""Choosing the cards to pass. The scene lasts until they have crossed and the die is rolled."""

from game.controls.actions import DIRECTIONS, Action, Input, Style
from game.rules import Card, Phase
from game.rules.cards import Cards
from game.scenes.context import Context
from game.scenes.turn_scene import TurnScene
from game.table.characters import portrait
from game.table.hand import Hand
from game.table.hud import Message
from game.table.names import pass_text
from game.ui.canvas import Canvas
from game.ui.pictures import Panel, icon
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import Button, box
from game.words import _


class DiscardScene(TurnScene):
    phase = Phase.DISCARD

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._count = self.match.game.round.pass_count
        self.button = Button(_("Pass them"), box(CENTRE_X, 490, 320, 64), self._pass)

    def _full(self, hand: Hand) -> bool:
        return len(hand.picked) == self._count

    def _on_button(self, hand: Hand) -> bool:
        return self._full(hand) and hand.cursor is None

    def begin_choice(self, hand: Hand) -> None:
        by_mouse = self.context.controls.style(self.prompt_device) is Style.MOUSE
        if not by_mouse and not self._full(hand):
            hand.cursor = hand.cursor or self._next_unpicked(hand, hand.cards[-1])
        name = self.match.seats[self.match.view(hand.seat).receiver].name
        self.table.banner.say(Message(pass_text(self._count, name), fill=Role.PAPER))

    def announce_wait(self, seats: tuple[int, ...]) -> None:
        self.table.lit = seats[0] if len(seats) == 1 else None
        names = ", ".join(self.match.seats[seat].name for seat in seats)
        self.table.banner.say(Message(_("Still choosing: {names}").format(names=names)))

    def handle_choice(self, hand: Hand, event: Input) -> None:
        clicked = event.action is Action.PRESS and self.button.rect.collidepoint(event.pos)
        if self._full(hand) and (clicked or (event.action is Action.CONFIRM and not hand.cursor)):
            self.button.press(None)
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

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        hand.picked[:], hand.cursor = list(cards), None

    def _next_unpicked(self, hand: Hand, after: Card) -> Card:
        start = hand.cards.index(after) + 1
        onwards = hand.cards[start:] + hand.cards[:start]
        wanted = self.required or onwards
        return next(card for card in onwards if card in wanted and card not in hand.picked)

    def _toggle(self, hand: Hand, card: Card) -> None:
        if card in hand.picked:
            hand.picked.remove(card)
            self.context.sound.play("unpick")
        elif self._full(hand):
            self.refuse(hand, _("That's enough: put one back first"))
        elif self.allows(hand, card):
            hand.picked.append(card)
            self.context.sound.play("pick")

    def _pass(self) -> None:
        if hand := self.table.hand:
            self.context.sound.play("confirm")
            self.submit(hand, tuple(hand.picked))

    def choice_prompts(self) -> list[Prompt]:
        hand = self.table.hand
        if hand and self._on_button(hand):
            return [(Action.CONFIRM, _("Pass them"))]
        return [
            (Action.CONFIRM, _("Put back") if hand and hand.cursor in hand.picked else _("Pick"))
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        hand = self.choosing
        if not hand or not self.curtain.showing:
            return
        canvas.draw(Panel(372, 196, Role.PANEL, Role.BORDER, radius=36), (CENTRE_X, 442))
        for index in range(self._count):
            fill, border = (
                (Role.ACCENT, Role.TEXT) if index < len(hand.picked) else (Role.ROW, Role.MUTED)
            )
            x = CENTRE_X - 74 + (index - (self._count - 1) / 2) * 38
            canvas.draw(Panel(32, 46, fill, border, radius=6, line=2), (x, 400))
        canvas.draw(icon("arrow", 30, Role.ACCENT), (CENTRE_X + 46, 400))
        receiver = self.match.seats[self.match.view(hand.seat).receiver]
        canvas.draw(portrait(receiver.character, 96), (CENTRE_X + 116, 398))
        if self._full(hand):
            self.button.draw(canvas, self._on_button(hand))
        else:
            picked = _("{n} of {all} picked").format(n=len(hand.picked), all=self._count)
            canvas.draw(Text(picked, 36, bold=True, max_width=330), self.button.rect.center)

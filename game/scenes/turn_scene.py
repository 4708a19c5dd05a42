"""A table scene in which seats take turns: bots move, and people are called one at a time."""

from game.controls.actions import Action, Input
from game.match.match import Turn
from game.rules import Phase
from game.rules.cards import Cards
from game.scenes.context import Context
from game.scenes.scene import Route
from game.scenes.table_scene import TableScene
from game.table.characters import portrait
from game.table.hand import Hand
from game.table.hud import Message
from game.ui.prompts import Prompt
from game.ui.theme import SKY
from game.words import _

# How long presses are ignored after a call, so that a late or a doubled one does nothing.
_GUARD, _GUARD_BEFORE_SHOWING = 0.25, 0.5


class TurnScene(TableScene):
    phase: Phase

    def __init__(self, context: Context) -> None:
        self.called: int | None = None
        self.showing = False
        self._turn: Turn = (0, 0)
        self._deaf_until = 0.0
        super().__init__(context)

    def begin_choice(self, hand: Hand) -> None:
        """The called player's hand is now face up."""
        raise NotImplementedError

    def handle_choice(self, hand: Hand, event: Input) -> None:
        raise NotImplementedError

    def choice_prompts(self) -> list[Prompt]:
        raise NotImplementedError

    def submit(self, hand: Hand, cards: Cards) -> None:
        """Raises IllegalMove, and then the turn goes on."""
        self.match.submit(hand.seat, cards, self._turn)
        hand.let_go()
        self.table.banner.say(None)
        self.called, self.showing = None, False
        # The cards leave the hand before it is put away.
        self.sitting.director.update(0)
        self.spread_hand()

    def spread_hand(self) -> None:
        if self.sitting.shared:
            self.table.spread(self.called, self.showing)
        else:
            super().spread_hand()

    def proceed(self) -> None:
        if self.match.game.phase is not self.phase:
            self.go(Route.TABLE)
        elif not self.sitting.thinker.move() and self.called is None:
            waiting = [seat for seat in self.match.to_move if self.match.seats[seat].human]
            if waiting:
                self._call(waiting[0])

    def handle_at_table(self, event: Input) -> None:
        pressed = event.action in (Action.CONFIRM, Action.PRESS)
        if self.called is None or not self.table.hand:
            super().handle_at_table(event)
        elif pressed and self.age < self._deaf_until:
            return
        elif self.showing:
            self.handle_choice(self.table.hand, event)
        elif pressed:
            self.context.sound.play("flip")
            self._show()

    def cover(self) -> None:
        if self.table.hand:
            self.hand_input.cancel(self.table.hand)
        if self.sitting.shared and self.called is not None:
            self._hide(self.called)
        self._deaf_until = self.age + _GUARD

    def own_prompts(self) -> list[Prompt]:
        if self.called is None:
            return super().own_prompts()
        return self.choice_prompts() if self.showing else [(Action.CONFIRM, _("Show cards"))]

    def _call(self, seat: int) -> None:
        self.called = self.table.lit = seat
        self._turn = self.match.turn
        self.context.sound.play("turn")
        if self.sitting.shared:
            self._hide(seat)
        else:
            self._show()

    def _hide(self, seat: int) -> None:
        self.showing = False
        self._deaf_until = self.age + _GUARD_BEFORE_SHOWING
        self.spread_hand()
        player = self.match.seats[seat]
        text = _("{name}'s turn. Everyone else, look away!").format(name=player.name)
        led = self.table.middle.trick.led_suit
        self.table.banner.say(Message(text, led, SKY, portrait(player.character, 64)))

    def _show(self) -> None:
        self.showing = True
        self._deaf_until = self.age + _GUARD
        self.spread_hand()
        if self.table.hand:
            self.begin_choice(self.table.hand)

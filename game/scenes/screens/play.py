"""The tricks."""

from game.controls.actions import Action, Input, Style
from game.rules import IllegalMove, Phase
from game.rules.cards import Cards
from game.scenes.turn_scene import TurnScene
from game.table.characters import portrait
from game.table.hand import Hand
from game.table.hud import Message
from game.table.names import follow_text, turn_text
from game.ui.prompts import Prompt
from game.ui.theme import CREAM
from game.words import _


class PlayScene(TurnScene):
    phase = Phase.PLAY

    def announce_wait(self, seats: tuple[int, ...]) -> None:
        self.sitting.director.call(seats[0])

    def call(self, seat: int) -> None:
        hand = self.match.view(seat).hand
        if self.curtain.secret and len(hand) == 1:
            # Everyone knows that it is the last card, so there is nothing to hide or to choose.
            self.match.submit(seat, hand, self.match.turn)
        else:
            super().call(seat)

    def begin_choice(self, hand: Hand) -> None:
        view = self.match.view(hand.seat)
        hand.playable = view.playable
        if self.context.controls.style(self.prompt_device) is not Style.MOUSE:
            self._cursor_to_playable(hand)
        who = portrait(self.match.seats[hand.seat].character, 64) if self.sitting.shared else None
        self.table.banner.say(Message(turn_text(view), view.trick.led_suit, CREAM, who))

    def _cursor_to_playable(self, hand: Hand) -> None:
        playable = [card for card in hand.cards if card in (hand.playable or ())]
        if hand.cursor not in playable:
            # From the middle, every choice is fewest presses away.
            hand.cursor = playable[(len(playable) - 1) // 2]

    def handle_choice(self, hand: Hand, event: Input) -> None:
        if event.action is Action.CONFIRM and not hand.cursor:
            self._cursor_to_playable(hand)
        elif card := self.hand_input.choose(hand, event):
            try:
                self.submit(hand, (card,))
            except IllegalMove:
                self._refuse(hand)
                if event.action is Action.CONFIRM:
                    self._cursor_to_playable(hand)

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        hand.cursor = cards[0]

    def _refuse(self, hand: Hand) -> None:
        hand.refused.fire()
        self.context.sound.play("refuse")
        if led := self.table.middle.trick.led_suit:
            self.table.banner.warn(follow_text(led), led)

    def choice_prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Play"))]

"""The tricks."""

from game.controls.actions import Action, Input, Style
from game.rules import Phase
from game.rules.cards import Cards
from game.scenes.turn_scene import TurnScene
from game.table.characters import portrait
from game.table.hand import Hand
from game.table.hud import Message
from game.table.names import follow_text, turn_text
from game.ui.prompts import Prompt
from game.ui.theme import Role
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
        self.table.banner.say(Message(turn_text(view), view.trick.led_suit, Role.TEXT, who))

    def _cursor_to_playable(self, hand: Hand) -> None:
        playable = [card for card in hand.cards if card in (self.required or hand.playable or ())]
        if hand.cursor not in playable:
            # From the middle, every choice is fewest presses away.
            hand.cursor = playable[(len(playable) - 1) // 2]

    def handle_choice(self, hand: Hand, event: Input) -> None:
        if event.action is Action.CONFIRM and not hand.cursor:
            self._cursor_to_playable(hand)
        elif card := self.hand_input.choose(hand, event):
            led = self.table.middle.trick.led_suit
            if led and card not in self.match.view(hand.seat).playable:
                self.refuse(hand, follow_text(led), led)
            elif self.allows(hand, card):
                self.submit(hand, (card,))
                return
            if event.action is Action.CONFIRM:
                self._cursor_to_playable(hand)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.context.settings.autoplay and not self.sitting.lesson and not self.destination:
            self._play_if_forced(dt)

    def _play_if_forced(self, dt: float) -> None:
        """Only once its owner can see it, so that the turn looks like any other."""
        sitting = self.sitting
        if sitting.director.busy or self.curtain.looker is not None or not self.match.to_move:
            return
        (seat,) = self.match.to_move
        on_phone = seat in sitting.humans and seat not in sitting.at_screen
        if self.choosing or (on_phone and not self.context.phones.awaited(self.sitting)):
            cards, turn = self.match.view(seat).playable, self.match.turn
            if sitting.autoplay.due(turn, len(cards) == 1, sitting.shared, dt):
                if self.choosing:
                    self.submit(self.choosing, cards)
                else:
                    self.match.submit(seat, cards, turn)

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        hand.cursor = cards[0]

    def choice_prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Play"))]

"""The tricks."""

from game.controls.actions import Action, Input, Style
from game.rules import Phase
from game.rules.cards import Cards
from game.scenes.play.turn_scene import TurnScene
from game.table.characters import portrait
from game.table.hand import Hand
from game.table.hud import Message
from game.ui.prompts import Prompt
from game.ui.theme import Role
from game.wording.turns import turn_text


class PlayScene(TurnScene):
    stage = Phase.PLAY

    def announce_wait(self, seats: list[int]) -> None:
        self.live.director.call(seats[0])

    def begin_choice(self, hand: Hand) -> None:
        view = self.host.view(hand.seat)
        hand.playable = view.playable
        if self.context.controls.style(self.prompt_device) is not Style.MOUSE:
            self._cursor_to_playable(hand)
        character = self.host.roster.players[hand.seat].character
        who = portrait(character, 64) if self.live.shared else None
        text = turn_text(self.say, view, self.table.names)
        self.table.banner.show(Message(text, view.trick.led_suit, Role.PAPER, who))

    def _cursor_to_playable(self, hand: Hand) -> None:
        wanted = self.host.scripted(hand.seat) or hand.playable or ()
        playable = [card for card in hand.cards if card in wanted]
        if hand.cursor not in playable:
            # From the middle, every choice is fewest presses away.
            hand.cursor = playable[(len(playable) - 1) // 2]

    def handle_choice(self, hand: Hand, event: Input) -> None:
        card = self.hand_input.choose(hand, event)
        played = card and self.submit(hand, (card,))
        if event.action is Action.CONFIRM and not played:
            self._cursor_to_playable(hand)

    def take_hint(self, hand: Hand, cards: Cards) -> None:
        hand.cursor = cards[0]

    def choice_prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, self.say("Play"))]

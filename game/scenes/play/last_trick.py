"""The last trick, recalled."""

from game.controls.actions import Action, Input
from game.rules import Card, Trick
from game.scenes.routes import Route
from game.scenes.shared.figures import card_figure, face, name_label
from game.scenes.shared.scene import FormScene
from game.table.card_art import CARD_SIZE
from game.ui.content import Label
from game.ui.layout import STAGE, Column, Node, Row
from game.ui.motion import arrival
from game.ui.prompts import Prompt
from game.ui.theme import Gap, Size
from game.wording.commentary import taking_text

_CLOSING = (Action.CONFIRM, Action.BACK, Action.RECALL, Action.PAUSE, Action.PRESS)
_FACE = 110


class LastTrickScene(FormScene):
    overlay = True

    def layout(self) -> Node:
        table = self.context.live.table
        if not (trick := table.state.last_trick):
            return Node()
        points = table.state.rules.points(trick.cards, table.state.papayoo)
        outcome = taking_text(self.say, table.names[trick.taker], points)
        plays = (self._play(trick, index, *play) for index, play in enumerate(trick.plays))
        gap = min(Gap.LARGE, STAGE.w / trick.players - CARD_SIZE[0])
        return Column(
            self.title(self.say("Last trick")),
            Row(*plays, gap=gap),
            Label(outcome, Size.FIGURE, bold=True),
            gap=Gap.LARGE + Gap.SMALL,
        )

    def _play(self, trick: Trick, index: int, seat: int, card: Card) -> Node:
        say, live, takes = self.say, self.context.live, seat == trick.taker
        player = live.host.roster.players[seat]
        tag = say("TAKES") if takes else say("LED") if index == 0 else ""
        costs = live.table.state.rules.points(trick.cards, live.table.state.papayoo) > 0
        drop = 40 * (1 - arrival(self.age, index * 0.03))
        return Column(
            face(player.character, _FACE, "ouch" if takes and costs else "calm"),
            name_label(say, player, CARD_SIZE[0], Size.BODY),
            card_figure(card, live.table.papayoo, takes, tag, drop),
        )

    def handle(self, event: Input) -> Route | None:
        if event.action not in _CLOSING:
            return None
        self.context.sound.play("back")
        return self.back()

    def prompts(self) -> list[Prompt]:
        return [(Action.BACK, self.say("Back"))]

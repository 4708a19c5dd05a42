"""The last trick, recalled."""

from game.controls.actions import Action, Input
from game.rules.cards import points_in
from game.scenes.scene import Route, Scene
from game.table.card_art import CardFace, halo
from game.table.characters import portrait
from game.table.names import taking_text
from game.table.plate import Tag
from game.ui.canvas import Canvas
from game.ui.motion import arrival
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, Role
from game.words import _

_CLOSING = (Action.CONFIRM, Action.BACK, Action.RECALL, Action.PAUSE, Action.PRESS)


class LastTrickScene(Scene):
    overlay = True

    def handle(self, event: Input) -> None:
        if event.action in _CLOSING:
            self.context.sound.play("back")
            self.go(Route.BACK)

    def prompts(self) -> list[Prompt]:
        return [(Action.BACK, _("Back"))]

    def draw(self, canvas: Canvas) -> None:
        table, seats = self.context.sitting.table, self.context.sitting.match.seats
        trick = table.last_trick
        if not trick:
            return
        self.draw_title(canvas, _("Last trick"), 170)
        for index, (seat, card) in enumerate(trick.plays):
            x = CENTRE_X + (index - (trick.players - 1) / 2) * min(250, 1728 / trick.players)
            y = 580 + 40 * (1 - arrival(self.age, index * 0.03))
            player, takes = seats[seat], seat == trick.taker
            canvas.draw(portrait(player.character, 110, "ouch" if takes else "calm"), (x, 314))
            canvas.draw(Text(player.name, 34, player.character, True, 200), (x, 396))
            if takes:
                canvas.draw(halo(Role.HIGHLIGHT), (x, y))
            canvas.draw(CardFace(card, card == table.papayoo), (x, y))
            if takes or index == 0:
                canvas.draw(Tag(_("TAKES") if takes else _("LED"), Role.HIGHLIGHT), (x, y + 144))
        outcome = taking_text(seats[trick.taker].name, points_in(trick.cards, table.papayoo))
        canvas.draw(Text(outcome, 48, bold=True), (CENTRE_X, 830))

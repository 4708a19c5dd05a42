"""The middle of the table: the cards of the trick, who is taking it and what is at stake."""

from game.session.state import TableState
from game.table.card_art import SuitBadge
from game.table.card_sprite import CardSprite
from game.table.layout import MIDDLE_OF_TABLE
from game.ui.canvas import Canvas
from game.ui.motion import Pulse
from game.ui.pictures import Glow, Panel
from game.ui.tag import Tag
from game.ui.text import Number, Text
from game.ui.theme import Role
from game.wording.language import Language


class TrickArea:
    def __init__(self) -> None:
        self.sprites: list[CardSprite] = []
        self.raised = Pulse(0.3)

    def update(self, dt: float) -> None:
        self.raised.update(dt)
        for sprite in self.sprites:
            sprite.update(dt)

    def draw_stake(self, canvas: Canvas, say: Language, state: TableState) -> None:
        x, y = MIDDLE_OF_TABLE
        stake = state.stake
        if stake:
            canvas.draw(Glow(150, 150, Role.POINTS, strength=0.7), (x, y))
        canvas.draw(
            Panel(150, 150, Role.PANEL, Role.POINTS if stake else Role.BORDER, line=5), (x, y)
        )
        number = Number(str(stake), 66 if stake < 100 else 54, Role.ACCENT if stake else Role.MUTED)
        canvas.draw(number, (x, y - 14), scale=1 + 0.35 * self.raised.bump)
        canvas.draw(Text(say("at stake"), 26, max_width=112), (x, y + 34))
        if led := state.trick.led_suit:
            canvas.draw(SuitBadge(led, 58), (x + 80, y - 48))

    def draw_cards(self, canvas: Canvas, say: Language, state: TableState) -> None:
        top, papayoo = state.trick.top_card, state.papayoo
        for sprite in self.sprites:
            glow = (
                Role.HIGHLIGHT
                if sprite.card == top
                else Role.POINTS
                if sprite.card == papayoo
                else None
            )
            sprite.draw(canvas, papayoo, glow if sprite.arrived else None)
            if sprite.card == top:
                canvas.draw(Tag(say("TAKES"), Role.HIGHLIGHT), (sprite.pose.x, sprite.pose.y + 78))

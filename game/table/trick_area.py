"""The middle of the table: the trick in playing order, who is taking it and what is at stake."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.rules import Phase
from game.session.state import TableState
from game.table.card_art import CARD_SIZE, Papayoo, SuitBadge
from game.table.card_sprite import CardSprite
from game.table.characters import portrait
from game.table.layout import STAKE_SIZE, Layout
from game.ui.canvas import Canvas
from game.ui.motion import Pulse
from game.ui.pictures import Glow, Panel, Sheet
from game.ui.tag import Tag
from game.ui.text import Number, Text
from game.ui.theme import Role
from game.wording.language import Language

_CORNER = 34


@dataclass(frozen=True, slots=True)
class _EmptySlot:
    character: str
    size: tuple[float, float]
    next: bool

    def paint(self, scale: float) -> pygame.Surface:
        (width, height), border = self.size, Role.HIGHLIGHT if self.next else Role.FELT_LINE
        sheet, middle = Sheet((width + 4, height + 4), scale), (width / 2 + 2, height / 2 + 2)
        sheet.put(Panel(width, height, None, border, radius=14, line=5 if self.next else 3), middle)
        sheet.put(portrait(self.character, width * 0.6), middle)
        return sheet.surface


class TrickArea:
    def __init__(self, layout: Layout) -> None:
        self.sprites: list[CardSprite] = []
        self.raised = Pulse(0.3)
        self._layout = layout

    def update(self, dt: float) -> None:
        self.raised.update(dt)
        for sprite in self.sprites:
            sprite.update(dt)

    def draw_felt(
        self, canvas: Canvas, say: Language, state: TableState, characters: Sequence[str]
    ) -> None:
        """The stake, and a place for everyone who is yet to play."""
        if state.phase is not Phase.PLAY:
            return
        (x, y), stake, trick, slots = (
            self._layout.stake,
            state.stake,
            state.trick,
            self._layout.slots,
        )
        if stake:
            canvas.draw(Glow(*STAKE_SIZE, Role.POINTS, _CORNER, strength=0.7), (x, y))
        border = Role.POINTS if stake else Role.BORDER
        canvas.draw(Panel(*STAKE_SIZE, Role.PANEL, border, _CORNER, line=5), (x, y))
        number = Number(str(stake), 72, Role.ACCENT if stake else Role.MUTED)
        canvas.draw(number, (x, y - 16), scale=1 + 0.35 * self.raised.bump)
        canvas.draw(Text(say("at stake"), 26, max_width=STAKE_SIZE[0] - 30), (x, y + 36))
        if led := trick.led_suit:
            canvas.draw(SuitBadge(led, 54), (x + STAKE_SIZE[0] / 2 - 4, y - STAKE_SIZE[1] / 2 + 12))
        width = min(CARD_SIZE[0] * slots[0].scale, slots[1].x - slots[0].x - 8)
        size = round(width), round(CARD_SIZE[1] * slots[0].scale)
        for index in range(len(trick.cards), trick.players):
            character = characters[(trick.leader + index) % trick.players]
            canvas.draw(_EmptySlot(character, size, index == len(trick.cards)), slots[index].at)

    def draw_cards(
        self,
        canvas: Canvas,
        say: Language,
        state: TableState,
        characters: Sequence[str],
        papayoo: Papayoo | None,
    ) -> None:
        top, dear = state.trick.top_card, papayoo.card if papayoo and papayoo.cost else None
        pitch = self._layout.slots[1].x - self._layout.slots[0].x
        for sprite in self.sprites:
            glow = {dear: Role.POINTS, top: Role.HIGHLIGHT}.get(sprite.card)
            sprite.draw(canvas, papayoo, glow if sprite.arrived else None)
        for (seat, card), (x, y, scale, _) in zip(
            state.trick.plays, self._layout.slots, strict=False
        ):
            width, height = CARD_SIZE[0] * scale, CARD_SIZE[1] * scale
            size = round(44 + 36 * scale)
            # Where the cards overlap, it keeps clear of the next one's index.
            aside = min(
                0 if card == state.papayoo else width * 0.22, pitch - width / 2 - size * 0.4
            )
            canvas.draw(portrait(characters[seat], size), (x + aside, y - height * 0.5))
            if card == top:
                canvas.draw(Tag(say("TAKES"), Role.HIGHLIGHT), (x, y + height / 2 - 6))

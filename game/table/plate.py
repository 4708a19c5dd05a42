"""A seat: its character, its name and points, and the penalty cards that it has taken."""

from dataclasses import dataclass

import pygame

from game.ai import LEVELS
from game.match.players import Player
from game.rules import Card
from game.rules.cards import Cards
from game.session.state import TableState
from game.table.actor import Actor
from game.table.card_art import CHIP_SIZE, BacksFan, CardChip
from game.table.layout import PLATE_SIZE, Place
from game.ui.canvas import Canvas
from game.ui.motion import Pulse
from game.ui.pictures import LEFT, RIGHT, Art, Glow, Panel, Sheet, icon
from game.ui.tag import Tag
from game.ui.text import Number, Text, text_width
from game.ui.theme import Role, Size
from game.wording.language import Language

_MARGIN, _INSET, _CORNER, _POINTS_WIDTH = 26, 16, 26, 88
_STAR = 22
_CHIP_ZOOM, _CHIP_PITCH, _PILED_PITCH = 0.88, 42, 3


@dataclass(frozen=True, slots=True)
class PlateFace:
    name: str
    status: str  # the second line
    colour: str
    lit: bool = False
    level: str | None = None  # a bot's
    label: str = ""  # on a tag, such as the dealer's

    def paint(self, scale: float) -> pygame.Surface:
        width, height = PLATE_SIZE
        sheet = Sheet((width + 2 * _MARGIN, height + 2 * _MARGIN), scale)
        x, y = width / 2 + _MARGIN, height / 2 + _MARGIN
        if self.lit:
            sheet.put(Glow(width, height, self.colour, _CORNER, spread=_MARGIN), (x, y))
            sheet.put(Panel(width, height, Role.PANEL_LIT, Role.HIGHLIGHT, _CORNER, line=5), (x, y))
        else:
            sheet.put(Panel(width, height, Role.PANEL, self.colour, _CORNER), (x, y))
        left, right = _MARGIN + _INSET, _MARGIN + width - _INSET
        name = Text(self.name, 32, bold=True, max_width=right - left - _POINTS_WIDTH)
        sheet.put(name, (left, y - 15), LEFT)
        if self.level:
            for index in range(LEVELS.index(self.level) + 1):
                sheet.put(Art("star", _STAR), (left + _STAR * (index + 0.5), _MARGIN - 2))
            sheet.put(icon("robot", 22, Role.MUTED), (left, y + 18), LEFT)
            left += 28
        if self.label:
            sheet.put(Tag(self.label, padding=14), (right + 14, y + 24), RIGHT)
            right -= round(text_width(self.label, Size.SMALLEST, bold=True)) + 8
        status = Text(self.status, Size.SMALLEST, Role.MUTED, max_width=right - left)
        sheet.put(status, (left, y + 18), LEFT)
        return sheet.surface


@dataclass(frozen=True, slots=True)
class TakenCards:
    """The dearest lie spread out, and any that don't fit are piled behind them."""

    cards: Cards  # cheapest first
    papayoo: Card | None
    width: float

    def paint(self, scale: float) -> pygame.Surface:
        chip, gaps = CHIP_SIZE[0] * _CHIP_ZOOM, len(self.cards) - 1
        spare = self.width - chip - gaps * _PILED_PITCH
        spread = max(0, min(gaps, int(spare / (_CHIP_PITCH - _PILED_PITCH))))
        steps = [_PILED_PITCH] * (gaps - spread) + [_CHIP_PITCH] * spread
        sheet, x = Sheet((chip + sum(steps), CHIP_SIZE[1]), scale), chip / 2
        for card, step in zip(self.cards, [*steps, 0], strict=True):
            sheet.put(CardChip(card, card == self.papayoo, _CHIP_ZOOM), (x, CHIP_SIZE[1] / 2))
            x += step
        return sheet.surface


class Plate:
    def __init__(self, seat: int, player: Player, place: Place) -> None:
        self.seat, self.player, self.place = seat, player, place
        self.uncounted = 0  # of its points, those that are still to be counted up
        self.counted = Pulse(0.18)
        self.actor = Actor()

    def update(self, dt: float) -> None:
        self.counted.update(dt)
        self.actor.update(dt)

    def draw(
        self, canvas: Canvas, face: PlateFace, state: TableState, clock: float, cards: int
    ) -> None:
        place, (x, y) = self.place, self.place.plate
        if cards:
            canvas.draw(BacksFan(cards), place.held.at)
        self.actor.draw(canvas, self.player.character, place.face, place.size, clock, face.lit)
        canvas.draw(face, (x, y))
        points = state.points[self.seat] - self.uncounted
        text, size = f"+{points}" if points else "0", 34 if points < 100 else 26
        number = Number(text, size, Role.POINTS if points else Role.MUTED)
        right = x + PLATE_SIZE[0] / 2 - _INSET + 4
        canvas.draw(number, (right, y - 15 - 8 * self.counted.bump), RIGHT)
        if (taken := state.taken[self.seat]) and place.taken_width >= CHIP_SIZE[0] * 2:
            canvas.draw(TakenCards(taken, state.papayoo, place.taken_width), place.taken)

    def draw_speech(self, canvas: Canvas, say: Language) -> None:
        """Over its own name, the one place that no card needs at any table. The points stay."""
        (x, y), face = self.place.plate, self.place.face
        at = x - _POINTS_WIDTH / 2 + 2, y
        self.actor.draw_speech(canvas, say, at, from_above=face[0] == x)

"""The night, the leaves, the table itself and the lights that chase round its rim."""

import math
from dataclasses import dataclass

import pygame

from game.ui.canvas import Canvas
from game.ui.comfort import COMFORT
from game.ui.pictures import Art, Glow, Panel, Sheet, opaque
from game.ui.theme import CENTRE_X, HEIGHT, WIDTH, Point, Role

_TABLE_CENTRE_Y = 520
_STRAIGHT, _RADIUS = 760, 383  # of the rim's centre line
_BULBS = 36


def _on_rim(fraction: float) -> Point:
    half = _STRAIGHT + math.pi * _RADIUS
    side, along = divmod(fraction * 2 * half, half)
    angle = max(0, along - _STRAIGHT) / _RADIUS
    x = min(along, _STRAIGHT) - _STRAIGHT / 2 + _RADIUS * math.sin(angle)
    y = -_RADIUS * math.cos(angle)
    sign = -1 if side else 1
    return CENTRE_X + sign * x, _TABLE_CENTRE_Y + sign * y


_BULB_PLACES = [_on_rim(index / _BULBS) for index in range(_BULBS)]


@dataclass(frozen=True, slots=True)
class Room:
    extent: Point

    def paint(self, scale: float) -> pygame.Surface:
        width, height = self.extent
        sheet = Sheet(self.extent, scale)
        cover = max(width / WIDTH, height / HEIGHT) * 1.004
        # Pasted, as they are too large to keep as parts.
        sky, table = Art("sky", WIDTH * cover, HEIGHT * cover), Art("table", 1620, 860)
        sheet.paste(sky.paint(scale), (width / 2, height / 2))
        for size, top in ((470, True), (620, False)):
            leaves = Art("leaves", size).paint(scale)
            y = size / 2 - 1 if top else height - size / 2 + 1
            sheet.paste(pygame.transform.flip(leaves, False, top), (size / 2 - 1, y))
            sheet.paste(pygame.transform.flip(leaves, True, top), (width - size / 2 + 1, y))
        left, top_edge = (width - WIDTH) / 2, (height - HEIGHT) / 2
        sheet.paste(table.paint(scale), (width / 2, top_edge + _TABLE_CENTRE_Y + 10))
        unlit = Panel(15, 15, "#ffeaa8", "#5a3212", line=2).paint(scale)
        for x, y in _BULB_PLACES:
            sheet.paste(unlit, (left + x, top_edge + y))
        room = opaque(sheet.surface)
        if COMFORT.high_contrast:
            room.fill((84, 84, 84), special_flags=pygame.BLEND_RGB_MULT)
        return room


@dataclass(frozen=True, slots=True)
class _LitBulb:
    def paint(self, scale: float) -> pygame.Surface:
        sheet = Sheet((60, 60), scale)
        sheet.put(Glow(22, 22, Role.ACCENT, spread=18, strength=0.85), (30, 30))
        sheet.put(Panel(14, 14, "#fffbe6"), (30, 30))
        return sheet.surface


def draw_backdrop(canvas: Canvas, clock: float) -> None:
    canvas.backdrop(Room(canvas.extent))
    chase = 0 if COMFORT.reduced_motion else int(clock * 1.5) % 3
    for place in _BULB_PLACES[chase::3]:
        canvas.draw(_LitBulb(), place)

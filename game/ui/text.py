"""Text: measured in canvas units, fitted to its place, and centred on its capitals."""

import io
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.assets import ASSETS
from game.ui.pictures import Sheet
from game.ui.theme import CREAM

SMALLEST = 26

_MEASURING_SIZE = 200
_CAP_HEIGHT = 0.66
_LINE_HEIGHT = 1.4
_DIGIT_CELL = 0.6
_MOST_SQUEEZE = 0.8


@cache
def _font_file(bold: bool) -> bytes:
    name = "ExtraBold" if bold else "SemiBold"
    return (ASSETS / "fonts" / f"LeagueSpartan-{name}.otf").read_bytes()


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> pygame.Font:
    return pygame.Font(io.BytesIO(_font_file(bold)), max(1, size))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return _font(_MEASURING_SIZE, bold).size(text)[0] * size / _MEASURING_SIZE


@lru_cache(maxsize=256)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and text_width(f"{line} {word}", size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # A path can be longer than a line.
            while text_width(line, size) > width and len(line) > 1:
                fits = sum(text_width(line[:end], size) <= width for end in range(1, len(line)))
                lines.append(line[: max(1, fits)])
                line = line[max(1, fits) :]
        lines.append(line)
    return tuple(lines)


@dataclass(frozen=True, slots=True)
class Text:
    """One line. To keep to `max_width` it shrinks, then narrows, and only then is cut short."""

    text: str
    size: float
    colour: str = CREAM
    bold: bool = False
    max_width: float = 1700
    outline: str | None = None

    def fitted(self) -> tuple[str, float]:
        """The words and the size that are really shown."""
        text = self.text
        natural = max(1, text_width(text, self.size, self.bold))
        size = min(self.size, max(SMALLEST, self.size * self.max_width / natural))
        while len(text) > 1 and text_width(text, size, self.bold) * _MOST_SQUEEZE > self.max_width:
            text = text[:-2].rstrip() + "…"
        return text, size

    def paint(self, scale: float) -> pygame.Surface:
        text, size = self.fitted()
        font = _font(round(size * scale), self.bold)
        face = _line(font, text, self.colour)
        if face.width > self.max_width * scale:
            face = pygame.transform.smoothscale(face, (self.max_width * scale, face.height))
        if not self.outline:
            return face
        edge = max(1, round(size * scale * 0.06))
        back = pygame.transform.smoothscale(_line(font, text, self.outline), face.size)
        surface = pygame.Surface((face.width + 2 * edge, face.height + 4 * edge), pygame.SRCALPHA)
        for drop in (0, edge):
            for degrees in range(0, 360, 30):
                x, y = pygame.Vector2(edge, 0).rotate(degrees)
                surface.blit(back, (round(edge + x), round(2 * edge + y + drop)))
        surface.blit(face, (edge, 2 * edge))
        return surface


@dataclass(frozen=True, slots=True)
class Number:
    """A counter. The font's digits differ in width, so each gets a fixed cell."""

    text: str
    size: float
    colour: str = CREAM

    def paint(self, scale: float) -> pygame.Surface:
        cell, height = self.size * _DIGIT_CELL, self.size * _LINE_HEIGHT
        sheet = Sheet((cell * len(self.text) + 4, height), scale)
        for index, digit in enumerate(self.text):
            glyph = Text(digit, self.size, self.colour, bold=True)
            sheet.put(glyph, (2 + cell * (index + 0.5), height / 2))
        return sheet.surface


def _line(font: pygame.Font, text: str, colour: str) -> pygame.Surface:
    width, height = font.size(text)[0], round(font.point_size * _LINE_HEIGHT)
    surface = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    if width:
        # An accented capital makes the rendered line grow upwards.
        ascent = max([font.get_ascent(), *(glyph[3] for glyph in font.metrics(text) if glyph)])
        baseline = round((height + font.point_size * _CAP_HEIGHT) / 2)
        surface.fill((*pygame.Color(colour)[:3], 0))
        surface.blit(font.render(text, True, colour), (0, baseline - ascent))
    return surface

"""A 1920x1080 stage, centred and fitted to whatever the screen really is."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.pictures import MIDDLE, Picture
from game.ui.screen import DeviceLost, Screen, Texture
from game.ui.text import Text, fit_paragraph, line_pitch
from game.ui.textures import PLAIN, Textures
from game.ui.theme import HEIGHT, WIDTH, Point, Role

_FROST_WIDTH = 240
_FROST_TINT = (138, 126, 168)
_PLAIN_FROST = (24, 16, 44)


class Canvas:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.thrifty = False  # on a slow machine, nothing turns or fades while it travels
        self.unfinished = False  # the last frame needs drawing again
        self.refit()

    def refit(self) -> None:
        """Forget every texture: the size has changed, or the graphics device was reset."""
        self._size = width, height = self.screen.size
        self._scale = min(width / WIDTH, height / HEIGHT)
        self._origin = (width - WIDTH * self._scale) / 2, (height - HEIGHT * self._scale) / 2
        self._textures = Textures(self.screen, self._scale)
        self._frost: tuple[Hashable, Texture] | None = None

    @property
    def extent(self) -> Point:
        """The whole screen in canvas units; on other aspects than 16:9 it exceeds the stage."""
        return self._size[0] / self._scale, self._size[1] / self._scale

    def begin_frame(self) -> None:
        self.unfinished = False
        if self.screen.size != self._size:
            self.refit()
        self._textures.next_frame()

    def from_window(self, point: Point) -> Point:
        x, y = self.screen.to_pixels(point)
        return (x - self._origin[0]) / self._scale, (y - self._origin[1]) / self._scale

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        origin = self._origin
        self._origin = origin[0] + by[0] * self._scale, origin[1] + by[1] * self._scale
        try:
            yield
        finally:
            self._origin = origin

    def draw(
        self,
        picture: Picture,
        at: Point,
        anchor: float = MIDDLE,
        *,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
        brightness: float = 1,
        squeeze: float = 1,
        shown: float = 1,
    ) -> None:
        """Draw a picture centred on a point. Angles are clockwise degrees.

        `shown` is the part of its width, from the left, that nothing else will cover.
        """
        if scale <= 0 or alpha <= 0:
            return
        x, y = self._origin[0] + at[0] * self._scale, self._origin[1] + at[1] * self._scale
        stance = (scale, angle, alpha, brightness)
        ready = None
        if squeeze == 1:
            textures = self._textures
            ready = textures.plain(picture) if stance == PLAIN else textures.baked(picture, stance)
        if ready:
            left, top, *_ = _box(x, y, ready.width, ready.height, anchor)
            size = round(ready.width * shown), ready.height
            ready.draw((0, 0, *size), (left, top, *size))
            return
        if self.thrifty:
            angle, alpha = 0, 1
        texture = self._textures.plain(picture)
        width, height = texture.width * scale * squeeze, texture.height * scale
        level = round(255 * brightness)
        texture.alpha, texture.color = round(255 * min(alpha, 1)), (level, level, level)
        texture.draw(dstrect=_box(x, y, width, height, anchor), angle=angle)
        texture.alpha, texture.color = 255, (255, 255, 255)

    def paragraph(
        self, text: str, room: pygame.Rect, size: float = 34, colour: str = Role.TEXT
    ) -> None:
        """Wrapped lines, centred in the room, and smaller if that is what it takes to fit."""
        size, lines = fit_paragraph(text, size, room.size)
        for index, line in enumerate(lines):
            y = room.centery + (index - (len(lines) - 1) / 2) * line_pitch(size)
            self.draw(Text(line, size, colour), (room.centerx, y))

    def frosted(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Cover the screen with a dark, blurred still of `draw`, taken once for each key."""
        if not self._frost or self._frost[0] != key:
            draw()
            try:
                sharp = self.screen.snapshot()
            except DeviceLost:
                self.screen.fill(_PLAIN_FROST)
                self.unfinished = True
                return
            small_size = _FROST_WIDTH, max(1, _FROST_WIDTH * self._size[1] // self._size[0])
            small = pygame.transform.smoothscale(sharp, small_size)
            small = pygame.transform.gaussian_blur(small, 3)
            small.fill(_FROST_TINT, special_flags=pygame.BLEND_RGB_MULT)
            still = self.screen.upload(pygame.transform.smoothscale(small, self._size))
            still.blend_mode = pygame.BLENDMODE_NONE
            self._frost = key, still
        self._frost[1].draw()


def _box(x: float, y: float, width: float, height: float, anchor: float) -> tuple[int, ...]:
    left, top = round(x - width * anchor), round(y - height / 2)
    return left, top, max(1, round(width)), max(1, round(height))

"""A 1920x1080 stage, centred and fitted to whatever the screen really is."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame

from game.ui.compositors import Compositor, RendererCompositor, SurfaceCompositor
from game.ui.damage import Box
from game.ui.pictures import MIDDLE, Picture, forget_parts, opaque
from game.ui.screen import DeviceLost, Screen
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
        compositor = SurfaceCompositor if self.screen.keeps_frames else RendererCompositor
        self._compositor: Compositor[Any] = compositor(self.screen)
        self._textures = Textures[Any](self._compositor, self._size, self._scale)
        forget_parts()
        self._frost: tuple[Hashable, Any] | None = None

    def spoil(self) -> None:
        """What was on the screen may be gone, so the next frame is drawn whole."""
        self._compositor.forget()

    @property
    def extent(self) -> Point:
        """The whole screen in canvas units; on other aspects than 16:9 it exceeds the stage."""
        return self._size[0] / self._scale, self._size[1] / self._scale

    def begin_frame(self) -> None:
        self.unfinished = False
        if self.screen.size != self._size:
            self.refit()
        self._textures.next_frame()

    def end_frame(self) -> None:
        self._compositor.finish()
        if self.unfinished:
            self.spoil()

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
            width, height = ready.width, ready.height
            box = round(x - width * anchor), round(y - height / 2), round(width * shown), height
            self._compositor.copy(ready, box)
            return
        if self.thrifty:
            angle, alpha = 0, 1
        image = self._textures.plain(picture)
        box = _box(x, y, image.width * scale * squeeze, image.height * scale, anchor)
        self._compositor.warp(image, box, angle, min(alpha, 1), brightness)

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
            self._compositor.finish()
            try:
                sharp = self.screen.snapshot()
            except DeviceLost:
                self.screen.fill(_PLAIN_FROST)
                self.spoil()
                self.unfinished = True
                return
            small_size = _FROST_WIDTH, max(1, _FROST_WIDTH * self._size[1] // self._size[0])
            small = pygame.transform.smoothscale(sharp, small_size)
            small = pygame.transform.gaussian_blur(small, 3)
            small.fill(_FROST_TINT, special_flags=pygame.BLEND_RGB_MULT)
            still = pygame.transform.smoothscale(opaque(small), self._size)
            self._frost = key, self._compositor.keep(still)
        self._compositor.copy(self._frost[1], (0, 0, *self._size))


def _box(x: float, y: float, width: float, height: float, anchor: float) -> Box:
    left, top = round(x - width * anchor), round(y - height / 2)
    return left, top, max(1, round(width)), max(1, round(height))

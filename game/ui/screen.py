"""The window and its renderer. All use of pygame's experimental video module is in this file."""

import os
from pathlib import Path

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from game.ui.theme import Point

__all__ = ["Screen", "Texture", "configure_sdl"]

MINIMUM_SIZE = (640, 360)

_SOFTWARE_HINTS = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def configure_sdl(software: bool) -> None:
    """Set the hints that SDL reads when it starts."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Ties the window to its .desktop entry, for the name and the icon.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "papayoo")
    if software:
        os.environ.update(_SOFTWARE_HINTS)


class Screen:
    def __init__(
        self, title: str, icon: pygame.Surface, windowed: bool, size: tuple[int, int] | None
    ) -> None:
        self._title, self._icon = title, icon
        self._desktop = width, height = pygame.display.get_desktop_sizes()[0]
        self._full_screen = not windowed
        self._window_size = size or (width * 3 // 4, height * 3 // 4)
        self._open_somehow()

    def reopen(self, software: bool) -> None:
        """A window is tied to its kind of renderer, so another kind needs a new window."""
        if not self._full_screen:
            self._window_size = self.window.size
        self.close()
        for name in _SOFTWARE_HINTS:
            os.environ.pop(name, None)
        if software:
            os.environ.update(_SOFTWARE_HINTS)
        self._open_somehow()

    def close(self) -> None:
        del self._renderer
        self.window.destroy()

    def _open_somehow(self) -> None:
        try:
            self._open()
        except (sdl2.error, pygame.error):
            os.environ.update(_SOFTWARE_HINTS)
            self._open()

    def _open(self) -> None:
        self.window = pygame.Window(
            self._title,
            self._desktop if self._full_screen else self._window_size,
            fullscreen_desktop=self._full_screen,
            resizable=True,
            allow_high_dpi=True,
        )
        try:
            self._renderer = Renderer(self.window, vsync=not self.software)
        except (sdl2.error, pygame.error):
            self.window.destroy()
            raise
        self.window.minimum_size = MINIMUM_SIZE
        self.window.set_icon(self._icon)

    @property
    def software(self) -> bool:
        return os.environ.get("SDL_RENDER_DRIVER") == "software"

    @property
    def size(self) -> tuple[int, int]:
        """In true pixels, which on a Retina display are not the window's points."""
        return self._renderer.get_viewport().size

    def to_pixels(self, point: Point) -> Point:
        density = self.size[0] / self.window.size[0]
        return point[0] * density, point[1] * density

    @property
    def full_screen(self) -> bool:
        return self._full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        self._full_screen = wanted
        if wanted:
            self._window_size = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._window_size
            self.window.position = pygame.WINDOWPOS_CENTERED

    def upload(self, surface: pygame.Surface) -> Texture:
        return Texture.from_surface(self._renderer, surface)

    def snapshot(self) -> pygame.Surface:
        """What has been drawn since the last `present`."""
        return self._renderer.to_surface()

    def save_picture(self, path: Path) -> None:
        with path.open("wb") as file:  # so that a failure is an OSError with the path in it
            pygame.image.save(self.snapshot(), file, "png")

    def present(self) -> None:
        self._renderer.present()

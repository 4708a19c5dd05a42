"""The bundled font, and one of the system's for a name in a script that it lacks."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from game.assets import ASSETS

_REGULAR = ASSETS / "fonts" / "LeagueSpartan-SemiBold.otf"
_BOLD = ASSETS / "fonts" / "LeagueSpartan-ExtraBold.otf"
_SYSTEM_FONTS = (
    *("segoeui", "arial", "dejavusans", "notosans", "microsoftyahei", "yugothic", "malgungothic"),
    *("pingfangsc", "hiraginosans", "arialunicodems", "notosanscjksc", "droidsansfallback"),
)


def font_for(text: str, size: int, bold: bool) -> tuple[pygame.Font, str]:
    """A font for the text, and the text with a question mark for each letter that none has."""
    path = _BOLD if bold else _REGULAR
    if not text.isascii():
        path, text = _covering(text, path)
    return _font(path, max(1, size)), text


@lru_cache(maxsize=4)
def _bytes(path: Path) -> bytes:
    return path.read_bytes()


@lru_cache(maxsize=96)
def _font(path: Path, size: int) -> pygame.Font:
    return pygame.Font(io.BytesIO(_bytes(path)), size)


@lru_cache(maxsize=1024)
def _covering(text: str, bundled: Path) -> tuple[Path, str]:
    if (best := _spelled(bundled, text)) != text:
        for name in _SYSTEM_FONTS:
            found = pygame.font.match_font(name, bold=True)
            with suppress(OSError, pygame.error):
                if found and _spelled(Path(found), text) == text:
                    return Path(found), text
    return bundled, best


def _spelled(path: Path, text: str) -> str:
    pygame.freetype.init()
    # A Font's own metrics don't tell a missing letter.
    metrics = pygame.freetype.Font(io.BytesIO(_bytes(path)), 12).get_metrics(text)
    return "".join(letter if has else "?" for letter, has in zip(text, metrics, strict=True))

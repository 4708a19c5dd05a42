"""The files of the phone's page. Only what is listed here is ever served."""

import json
from pathlib import Path

from game.assets import ASSETS
from game.match.seats import CHARACTERS, MAX_NAME_LENGTH
from game.words import _, language

POLICY = "default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}
_PATTERNS = (
    "phone/*",
    "art/cards/*.svg",
    "art/suits/*.svg",
    "art/characters/*-calm.svg",
    "art/logo.svg",
    "art/icon.svg",
    "fonts/*ExtraBold.otf",
)


def page_files() -> dict[str, Path]:
    paths = (path for pattern in _PATTERNS for path in ASSETS.glob(pattern))
    files = {f"/{path.relative_to(ASSETS).as_posix()}": path for path in paths}
    return {"/": ASSETS / "phone" / "index.html", **files}


def content(url: str, files: dict[str, Path]) -> tuple[bytes, str] | None:
    """A file's bytes and its type."""
    name = url.partition("?")[0]
    if name == "/words.js":
        facts = {
            "characters": CHARACTERS,
            "longestName": MAX_NAME_LENGTH,
            "language": language(),
            "words": _words(),
        }
        return f"const PAGE = {json.dumps(facts)};".encode(), _TYPES[".js"]
    path = files.get(name)
    return (path.read_bytes(), _TYPES[path.suffix]) if path and path.suffix in _TYPES else None


def _words() -> dict[str, str]:
    return {
        "code": _("The code on the TV"),
        "join": _("Join"),
        "name": _("Your name"),
        "sit": _("Take a seat"),
        "hint": _("Hint"),
        "pass": _("Pass them"),
        "picked": _("{n} of {all} picked"),
        "full": _("That's enough: put one back first"),
        "play": _("Play"),
        "again": _("Tap it again to play it"),
        "next": _("Carry on"),
        "new": _("new"),
        "takes": _("TAKES"),
        "stake": _("at stake"),
        "connecting": _("Looking for the game…"),
        "elsewhere": _("Your seat is open on another page. Tap to bring it here."),
    }

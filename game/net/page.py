"""The files of the phone's page. Only what is listed here is ever served."""

import hashlib
import json
from functools import cache
from pathlib import Path

from game.assets import ASSETS
from game.look.cards import card_design
from game.look.characters import MOODS, character_svg
from game.look.palette import PALETTE
from game.match.players import CHARACTERS, MAX_NAME_LENGTH
from game.net.protocol import VERSION
from game.rules import Card, deck
from game.rules.cards import PAPAYOOS, TABLE_SIZES
from game.rules.twists import HEALER
from game.schema import Json
from game.wording.language import Language
from game.wording.terms import card_name, character_name

POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; media-src blob:; frame-ancestors 'none'"
)

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".otf": "font/otf",
}
_PATTERNS = (
    "phone/*",
    "art/cards/*.svg",
    "art/suits/*.svg",
    "art/crown.svg",
    "art/notebook.svg",
    "art/star.svg",
    "art/logo.svg",
    "art/icon.svg",
    "fonts/*ExtraBold.otf",
)
_PORTRAITS = {
    f"/art/characters/{character}-{mood}.svg": (character, mood)
    for character in CHARACTERS
    for mood in MOODS
}


def page_files() -> dict[str, Path]:
    paths = (path for pattern in _PATTERNS for path in ASSETS.glob(pattern))
    files = {f"/{path.relative_to(ASSETS).as_posix()}": path for path in paths}
    return {"/": ASSETS / "phone" / "index.html", **files}


@cache
def _edition() -> str:
    """A second name for the page's folder, which changes with its content."""
    files = sorted((ASSETS / "phone").glob("*.*"))
    return f"/phone-{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:12]}/"


def cache_control(url: str) -> str:
    """So that a reload asks for little more than the page itself."""
    return "max-age=3600" if url.startswith(("/art/", "/fonts/", _edition())) else "no-cache"


def content(url: str, files: dict[str, Path], say: Language) -> tuple[bytes, str] | None:
    """A file's bytes and its type."""
    name = url.partition("?")[0].replace(_edition(), "/phone/")
    if name == "/":
        return files[name].read_bytes().replace(b"/phone/", _edition().encode()), _TYPES[".html"]
    if name == "/theme.css":
        colours = "".join(f"  --{role}: {colour};\n" for role, colour in PALETTE.items())
        return f":root {{\n{colours}}}\n".encode(), _TYPES[".css"]
    if name == "/words.js":
        facts = {
            "version": VERSION,
            "characters": {name: character_name(say, name) for name in CHARACTERS},
            "longestName": MAX_NAME_LENGTH,
            "cards": {str(card): _card(say, card) for card in deck(TABLE_SIZES[0])},
            "specials": {str(card): _card(say, card, True) for card in (*PAPAYOOS, HEALER)},
            "language": say.code,
            "words": _words(say),
        }
        return f"export default {json.dumps(facts)};".encode(), _TYPES[".js"]
    if name in _PORTRAITS:
        return character_svg(*_PORTRAITS[name]).encode(), _TYPES[".svg"]
    path = files.get(name)
    return (path.read_bytes(), _TYPES[path.suffix]) if path and path.suffix in _TYPES else None


def _card(say: Language, card: Card, special: bool = False) -> Json:
    return card_design(card, special)._asdict() | {"label": card_name(say, card)}


def _words(say: Language) -> dict[str, str]:
    return {
        "code": say("The code on the TV"),
        "join": say("Join"),
        "name": say("Your name"),
        "sit": say("Take a seat"),
        "who": say("Who are you?"),
        "guest": say("Guest"),
        "someoneNew": say("New player"),
        "character": say("Character"),
        "colour": say("Colour"),
        "done": say("Done"),
        "notMe": say("Not me"),
        "dress": say("My look"),
        "deal": say("Deal!"),
        "leave": say("Leave"),
        "stay": say("Stay"),
        "reallyLeave": say("Leave the table?"),
        "standIn": say("A bot will play your cards."),
        "hint": say("Hint"),
        "thinking": say("The coach is thinking"),
        "undo": say("Take back"),
        "partner": say("partner"),
        "pass": say("Pass them"),
        "picked": say("{n} of {all} picked"),
        "full": say("That's enough: put one back first"),
        "play": say("Play"),
        "again": say("Tap it again to play it"),
        "standings": say("Standings"),
        "place": say("Place"),
        "player": say("Player"),
        "lastTrick": say("Last trick"),
        "memory": say("Memory"),
        "memoryAids": say("Memory aids"),
        "cardsOut": say("Cards out"),
        "earlier": say("Earlier"),
        "later": say("Later"),
        "thisRound": say("This round"),
        "total": say("Total"),
        "throw": say("Swipe or tap to throw the die"),
        "laugh": say("Laugh"),
        "groan": say("Groan"),
        "taunt": say("Taunt"),
        "menu": say("Menu"),
        "houseRules": say("House rules"),
        "back": say("Back"),
        "new": say("new"),
        "takes": say("TAKES"),
        "stake": say("at stake"),
        "connecting": say("Looking for the game…"),
        "stuck": say(
            "Is the game open, and this phone on its Wi-Fi? On an iPhone, choose Show IP Address "
            "in Safari's page menu, turn off iCloud Private Relay, or use another browser."
        ),
        "elsewhere": say("Your seat is open on another page. Tap to bring it here."),
    }

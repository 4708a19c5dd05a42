"""Every word shown to players passes through here, to be translated by a gettext catalogue."""

import gettext
import io
from collections.abc import Iterable
from functools import cache

from game.assets import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}

_system_language = _language = "en"


def set_system_languages(preferred: Iterable[str]) -> None:
    global _system_language
    _system_language = next((code for code in preferred if code in LANGUAGES), "en")


def speak(choice: str) -> None:
    """Switch to one of the languages or, given anything else, to the system's."""
    global _language
    _language = choice if choice in LANGUAGES else _system_language


def language() -> str:
    return _language


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    import polib  # English needs no catalogue

    compiled = polib.pofile(str(ASSETS / "locale" / f"{code}.po")).to_binary()
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _(text: str) -> str:
    return _catalogue(_language).gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)

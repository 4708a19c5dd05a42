"""Reads JSON into types, and says in plain words what doesn't fit."""

import json
import re
from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

Json = dict[str, Any]

_KINDS = {
    "int": "a whole number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


class Flaw(Enum):
    NOT_UNICODE = "is not UTF-8 text"
    NOT_JSON = "is not valid JSON"
    TOO_DEEP = "is nested too deeply"
    TOO_LARGE = "is too large"
    NEWER = "comes from a newer version"


class Unreadable(ValueError):
    def __init__(self, flaw: Flaw, line: int = 1) -> None:
        super().__init__(f"it {flaw.value}")
        self.flaw, self.line = flaw, line


def parsed(content: bytes | str, parse_float: Callable[[str], float] = float) -> object:
    try:
        return json.loads(content, parse_float=parse_float)
    except UnicodeError:
        raise Unreadable(Flaw.NOT_UNICODE) from None
    except json.JSONDecodeError as error:
        raise Unreadable(Flaw.NOT_JSON, error.lineno) from None
    except RecursionError:
        raise Unreadable(Flaw.TOO_DEEP) from None


def checked(data: object, kind: type[T], name: str = "the content") -> T:
    """Raises ValueError, which names the place."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        raise ValueError(_in_plain_words(problem, path.strip(".`"), name)) from None


def _in_plain_words(problem: str, path: str, name: str) -> str:
    if missing := re.fullmatch(r"Object missing required field `(.+)`", problem):
        return f"{path}.{missing[1]} is missing".removeprefix(".")
    if (wrong := re.match(r"Expected `(\w+)[^`]*`, got", problem)) and wrong[1] in _KINDS:
        return f"{path or name} must be {_KINDS[wrong[1]]}"
    if choice := re.match(r"Invalid (?:enum )?value (.{1,40})", problem):
        return f"{path or name} can't be {choice[1]}"
    return f"{path or name}: {problem[0].lower()}{problem[1:]}".replace("`", "")

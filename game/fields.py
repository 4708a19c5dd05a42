"""Typed reading of parsed JSON, with errors that name the field."""

from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")

Json = dict[str, Any]

_KIND_NAMES = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def expect(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise ValueError(f"{name} must be {_KIND_NAMES[kind]}")
    return value


def required(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise ValueError(f"{key} is missing")
    return expect(data[key], kind, key)


def optional(data: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    return None if data.get(key) is None else expect(data[key], kind, key)

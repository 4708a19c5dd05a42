"""Reading and replacing JSON files without ever losing one."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any

from game.schema import Flaw, Json, Unreadable, checked, parsed

MAX_BYTES = 2 * 1024 * 1024  # about 2,000 rounds
MAX_NESTING = 20


def read_json(path: Path, newest_format: int) -> Json:
    """Raises OSError if the file can't be read, and ValueError if it can't be understood."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Unreadable(Flaw.TOO_LARGE)
    data = checked(parsed(content, _number), dict)
    if _too_deep(data):
        raise Unreadable(Flaw.TOO_DEEP)
    if checked(data.setdefault("format", 1), int, "format") > newest_format:
        raise Unreadable(Flaw.NEWER)
    return data


def _number(text: str) -> float:
    """Some programs write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _too_deep(data: Json) -> bool:
    level: list[Any] = [data]
    for _depth in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [child for children in inside for child in children if type(child) in (dict, list)]
    return bool(level)


def write_json(path: Path, data: Json, indent: int | None = None, writer: int = 1) -> None:
    """Whenever this is interrupted, the path holds either the old content or the new.

    Programs that may write the same file at once each give their own `writer` number.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{writer}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(json.dumps(data, ensure_ascii=False, indent=indent) + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def set_aside(path: Path) -> Path:
    """Rename a file out of the way, to a name that nothing else has."""
    names = (path.with_name(f"{path.name}.kept-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))

"""Reading and replacing JSON files without ever losing one."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any

from game.fields import expect, required

Json = dict[str, Any]

MAX_BYTES = 8 * 1024 * 1024


class NewerFormat(ValueError):
    pass


def read_json(path: Path, newest_format: int) -> Json:
    """Raises OSError if the file can't be read, and ValueError if it can't be understood."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 2**20} MiB")
    try:
        # Given bytes, json finds the encoding and skips a byte-order mark by itself.
        data = expect(json.loads(content), dict, "the content")
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except (json.JSONDecodeError, UnicodeError):
        raise ValueError("it is not valid JSON") from None
    if required(data, "format", int) > newest_format:
        raise NewerFormat
    return data


def write_json(path: Path, data: Json, indent: int | None = None, writer: int = 1) -> None:
    """Whenever this is interrupted, the path holds either the old content or the new.

    Programs that may write the same file at once each give their own `writer` number.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{writer}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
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

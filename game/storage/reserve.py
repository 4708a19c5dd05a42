"""Room set aside on the disk, to be given up when the disk fills."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

RESERVE_BYTES = 512 * 1024


class Reserve:
    """Replacing a file needs room for both versions for a moment, and then gives the old room back.

    So this much lets a game of hundreds of rounds go on being saved.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".reserve"

    def fill(self) -> None:
        with suppress(OSError):
            if not self._path.exists() or self._path.stat().st_size < RESERVE_BYTES:
                self._path.write_bytes(os.urandom(RESERVE_BYTES))  # zeros might take no room

    def backing(self, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT) or not self._path.exists():
                raise
            self._path.unlink()
            write()

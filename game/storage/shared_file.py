"""A file that another copy of the game, or an editor, may write while this one runs."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.schema import Json
from game.storage.files import encoded, read_json, spare_name, write_file
from game.storage.notices import CannotRead, Notice

T = TypeVar("T")


@dataclass
class SharedFile(Generic[T]):
    path: Path
    format: int
    read: Callable[[Json], tuple[T, list[str]]]  # with whatever it could not understand
    write: Callable[[T], Json]
    merge: Callable[[T, T, T], T]  # theirs, ours as last kept, and ours now
    as_kept: T

    def keep(self, ours: T, writer: int, tell: Callable[[Notice], None]) -> None:
        """Write only what has changed here, over whatever is there now. Raises OSError."""
        path = self.path
        with ExitStack() as held:
            with suppress(OSError, NotImplementedError):  # as with a slot
                held.enter_context(FileLock(path.with_name(f".{path.stem}.lock"), timeout=2))
            try:
                theirs, wrong = self.read(read_json(path, self.format))
            except FileNotFoundError:
                theirs, wrong = self.as_kept, []
            except ValueError as error:
                tell(CannotRead(path, error, path.rename(spare_name(path))))
                theirs, wrong = self.as_kept, []
            if wrong:
                shutil.copyfile(path, spare_name(path))
            data = self.write(self.merge(theirs, self.as_kept, ours))
            write_file(path, encoded(data, indent=2), writer)
        self.as_kept = ours

"""A disk that can be made to fail, even for root."""

import errno
import os
from pathlib import Path


class Disk:
    def __init__(self, monkeypatch):
        self.full = False
        self.read_only = None  # the name of a folder
        self.held = 0  # how many more times a scanner gets in the way of a replacement
        fsync, replace, open_file = os.fsync, Path.replace, Path.open

        def failing_fsync(descriptor):
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")
            fsync(descriptor)

        def failing_replace(source, target):
            if self.held:
                self.held -= 1
                raise PermissionError(errno.EACCES, "Access is denied")
            return replace(source, target)

        def failing_open(path, mode="r", *more, **options):
            if path.parent.name == self.read_only and "r" not in mode:
                raise PermissionError(errno.EACCES, "Permission denied")
            return open_file(path, mode, *more, **options)

        monkeypatch.setattr(os, "fsync", failing_fsync)
        monkeypatch.setattr(Path, "replace", failing_replace)
        monkeypatch.setattr(Path, "open", failing_open)

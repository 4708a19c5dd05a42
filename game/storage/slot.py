"""Each running copy of the game holds its own slot, so that none writes over another's save."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Slot:
    """The system drops a lock with its process, so a crash never leaves a slot taken."""

    def __init__(self, folder: Path, number: int = 1) -> None:
        self.number = number
        self.save_path = folder / ("autosave.json" if number == 1 else f"autosave-{number}.json")
        self._lock = FileLock(folder / f".slot-{number}.lock", blocking=False)

    @staticmethod
    def claim(folder: Path) -> "Slot":
        slot = Slot(folder)
        while not slot._take():
            slot = Slot(folder, slot.number + 1)
        if slot.number == 1:
            slot._adopt_orphan()
        return slot

    def release(self) -> None:
        self._lock.release()

    def _take(self) -> bool:
        try:
            self.save_path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # where nothing can be locked, play goes on all the same
        return True

    def _adopt_orphan(self) -> None:
        """With no save of its own, take over one that a second copy left behind."""
        folder = self.save_path.parent
        with suppress(OSError):
            for path in sorted(folder.glob("autosave-[2-9].json")):
                other = Slot(folder, int(path.stem[-1]))
                if not self.save_path.exists() and other._take():
                    path.rename(self.save_path)
                    other.release()

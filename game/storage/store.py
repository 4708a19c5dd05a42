"""The data folder. Whatever goes wrong with it becomes a notice, and play goes on."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.match.record import RECORD_FORMAT
from game.rules import Phase
from game.schema import Json
from game.storage.files import read_json, set_aside, write_json
from game.storage.notices import AlreadyOpen, CannotRead, CannotSave, Notice, WrongSettings
from game.storage.reserve import Reserve
from game.storage.save import Save
from game.storage.settings import SETTINGS_FORMAT, Settings, read_settings, write_settings
from game.storage.slot import Slot
from game.storage.writer import Writer

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self._read_only = read_only
        self._writer = Writer(self._report_failure)
        self._failure_reported = False
        self._untouchable: set[Path] = set()
        self._settings_path = folder / "settings.json"
        self.games_folder = folder / "games"
        self._reserve = Reserve(folder)
        self._slot = Slot(folder) if read_only else Slot.claim(folder)
        self._save_path = self._slot.save_path
        self.settings = self._load_settings()
        if self._slot.number > 1:
            self.notices.append(AlreadyOpen())
        if not read_only:
            self._writer.submit(folder, self._reserve.fill)
        self.save = (
            None if read_only else self._load(self._save_path, RECORD_FORMAT, Save.from_json)
        )
        if self.save and self.save.game.phase is Phase.OVER:
            self.keep(self.save)  # it may not be among the finished games yet

    def keep_settings(self) -> None:
        data = write_settings(self.settings)
        self._write(self._settings_path, lambda path: write_json(path, data, 2, self._slot.number))

    def keep(self, save: Save) -> None:
        """Make this the game to continue. Once over, it is among the finished games as well."""
        self.save = save
        if not save.game.rounds:  # ended before any round counted
            self.retire_save()
            return
        self._write(self._save_path, lambda path: write_json(path, save.to_json()))
        if save.game.phase is Phase.OVER:
            self._write(self._archive_path(save), lambda path: write_json(path, save.as_finished()))

    def retire_save(self) -> None:
        """Move the game in progress, as far as its finished rounds, to the finished games."""
        if not self.save:
            return
        save, self.save = self.save, None

        def retire(path: Path) -> None:
            ours = self._save_path not in self._untouchable and self._save_path.exists()
            if save.game.finished_rounds:
                path.parent.mkdir(parents=True, exist_ok=True)
                if ours:
                    # A move needs no room, so even on a full disk the next game can't overwrite it.
                    self._save_path.replace(path)
                write_json(path, save.as_finished())
            elif ours:
                self._save_path.unlink()

        self._write(self._archive_path(save), retire)

    @property
    def saved(self) -> bool:
        """Whether every write asked for so far is done with."""
        return self._writer.idle

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._slot.release()

    def _write(self, path: Path, job: Callable[[Path], None]) -> None:
        if not self._read_only and path not in self._untouchable:
            self._writer.submit(path, lambda: self._reserve.backing(lambda: job(path)))

    def _report_failure(self, error: OSError) -> None:
        if not self._failure_reported:
            self._failure_reported = True
            self.notices.append(CannotSave(self.folder, error))

    def _archive_path(self, save: Save) -> Path:
        return self.games_folder / f"{save.id}.json"

    def _load_settings(self) -> Settings:
        loaded = self._load(self._settings_path, SETTINGS_FORMAT, read_settings)
        settings, wrong = loaded or (Settings(), [])
        if wrong and not self._read_only:
            self.notices.append(WrongSettings(tuple(wrong)))
        return settings

    def _load(self, path: Path, newest_format: int, read: Callable[[Json], T]) -> T | None:
        try:
            return read(read_json(path, newest_format))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            if not self._read_only:
                self.notices.append(CannotRead(path, error, self._put_out_of_harm(path)))
        return None

    def _put_out_of_harm(self, path: Path) -> Path | None:
        try:
            return set_aside(path)
        except OSError:
            self._untouchable.add(path)
            return None

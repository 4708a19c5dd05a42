"""The data folder. Whatever goes wrong with it becomes a message, and play goes on."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.fields import Json
from game.match.record import RECORD_FORMAT
from game.rules import End, Phase
from game.storage.files import NewerFormat, read_json, set_aside, write_json
from game.storage.reserve import Reserve
from game.storage.save import Save
from game.storage.settings import SETTINGS_FORMAT, Settings, read_settings, write_settings
from game.storage.slot import Slot
from game.storage.writer import Writer
from game.words import _, speak

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self.folder = folder
        self.messages: deque[str] = deque()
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
            self.messages.append(_("Papayoo is already open. This copy keeps a save of its own."))
        if not read_only:
            self._writer.submit(folder, self._reserve.fill)
        self.save = (
            None if read_only else self._load(self._save_path, RECORD_FORMAT, Save.from_json)
        )

    def keep_settings(self) -> None:
        data = write_settings(self.settings)
        self._write(self._settings_path, lambda path: write_json(path, data, 2, self._slot.number))

    def keep(self, save: Save) -> None:
        """Make this the game in progress."""
        self.save = save
        if not save.game.rounds:  # ended before any round counted
            self.retire_save()
            return
        self._write(self._save_path, lambda path: write_json(path, save.to_json()))

    def retire_save(self) -> None:
        """Move the game in progress, as far as its finished rounds, to the finished games."""
        if not self.save:
            return
        save, self.save = self.save, None
        game = save.game if save.game.phase is Phase.OVER else save.game.apply(End())[0]

        def retire(path: Path) -> None:
            ours = self._save_path not in self._untouchable and self._save_path.exists()
            if game.rounds:
                path.parent.mkdir(parents=True, exist_ok=True)
                if ours:
                    # A move needs no room, so even on a full disk the next game can't overwrite it.
                    self._save_path.replace(path)
                write_json(path, Save(game, save.seats, save.id).to_json())
            elif ours:
                self._save_path.unlink()

        self._write(self.games_folder / f"{save.id}.json", retire)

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
            text = _("Nothing can be saved in {folder} ({why}). You can still play.")
            self.messages.append(text.format(folder=self.folder, why=error.strerror or error))

    def _load_settings(self) -> Settings:
        loaded = self._load(self._settings_path, SETTINGS_FORMAT, read_settings)
        settings, wrong = loaded or (Settings(), [])
        speak(settings.language)
        if wrong and not self._read_only:
            text = _("In settings.json, these had a wrong value and are back to normal: {keys}.")
            self.messages.append(text.format(keys=", ".join(wrong)))
        return settings

    def _load(self, path: Path, newest_format: int, read: Callable[[Json], T]) -> T | None:
        try:
            return read(read_json(path, newest_format))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerFormat:
            problem = _("{file} comes from a newer version of Papayoo.").format(file=path.name)
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            problem = _("{file} can't be read: {why}.").format(file=path.name, why=why)
        if not self._read_only:
            self.messages.append(f"{problem} {self._put_out_of_harm(path)}")
        return None

    def _put_out_of_harm(self, path: Path) -> str:
        try:
            return _("It has been kept as {path}").format(path=set_aside(path))
        except OSError:
            self._untouchable.add(path)
            return _("It has been left as it is, and nothing will be saved over it.")

"""The data folder, as the TV's table session uses it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from game.match.players import Player
from game.match.roster import Seat
from game.modes.catalogue import resumed
from game.people.evening import Evening
from game.rules import Phase
from game.session.mode import Mode
from game.session.party import LastParty
from game.session.saving import ORDINARY, SavedGame, TableStorage
from game.session.table_setup import TableSetup
from game.storage.daily_attempts import DailyAttempts
from game.storage.formats.save import Endpoint, Save, new_game_id
from game.storage.migrations import release_1
from game.storage.store import Store


class HouseholdStorage(TableStorage):
    def __init__(self, store: Store, endpoint: Callable[[], Endpoint | None]) -> None:
        """`endpoint` says where phones find the game just now."""
        self.store, self.endpoint, self.daily = store, endpoint, DailyAttempts(store)
        self.evening = Evening()
        self._chosen: TableSetup | None = None  # for the next game, whoever joins before it

    # The party and its table

    @property
    def last_party(self) -> LastParty:
        settings, setup = self.store.settings, self.store.settings.setup
        tables = settings.solo or setup, setup
        loner = next((player for table in tables for player in table.players if player.human), None)
        people = [player for player in setup.players if player.human]
        sharers = [player for seat, player in enumerate(setup.players) if seat in setup.sharing]
        return LastParty([loner] if loner and settings.alone_last else people, sharers, loner)

    def setup_for(self, people: int) -> TableSetup:
        settings = self.store.settings
        return self._chosen or (settings.setup if people > 1 else settings.solo or TableSetup())

    def keep_setup(self, setup: TableSetup) -> None:
        self._chosen = setup
        if sum(player.human for player in setup.players) > 1:
            self.store.settings.setup = setup
        else:
            self.store.settings.solo = setup
        self.store.keep_settings()

    def welcome(self, party: Sequence[Seat]) -> None:
        settings, players = self.store.settings, [seat.player for seat in party]
        settings.welcomed = True
        if party:
            settings.alone_last = len(party) == 1
            settings.remember_regulars(players)
            self.keep_setup(self.setup_for(len(party)).seating(party))
            self.store.people.saw(players)
        self._chosen = None

    # Saved games

    @property
    def saves(self) -> list[Save]:
        """This copy's games to continue, the latest first."""
        store = self.store
        saves = filter(None, (store.save, *store.waiting.values()))
        return sorted(saves, key=lambda save: -store.last_played.get(save.id, 0))

    def saved(self, kind: str) -> Save | None:
        return next((save for save in self.saves if save.key.kind == kind), None)

    def autosave(self, kind: str, game_id: str | None) -> "Autosaver":
        store = self.store
        for earlier in () if game_id else self.saves:
            if earlier.key.kind == kind:
                self.discard(earlier)
        if kind in ORDINARY and (save := store.save) and save.id != game_id:
            if save.game.phase is Phase.OVER:
                store.retire_save()
            else:
                store.keep_waiting(save)
        if kind in ORDINARY and game_id in store.waiting:
            store.keep(store.waiting[game_id])
        return Autosaver(self, game_id or new_game_id(), kind in ORDINARY)

    def discard(self, save: Save) -> None:
        """Leave a game for good. An ordinary one's finished rounds go to the finished games."""
        store = self.store
        if store.save and store.save.id == save.id:
            store.retire_save()
        elif save.key.kind in ORDINARY:
            store.refile(save)
        store.drop_waiting(save.id)

    def forget_endpoints(self) -> None:
        """Have no saved game turn phones on again."""
        store = self.store
        for save in reversed(self.saves):
            (store.keep if save is store.save else store.keep_waiting)(replace(save, endpoint=None))

    def take_up(self, save: Save) -> Mode | None:
        """The mode in which a save goes on, or None if it can't."""
        if save.key.kind in ORDINARY and save.id not in self.store.waiting:
            self.store.take_up(save)
        style, people = release_1.style_of(save, self.store.settings), self.store.people
        roster = save.roster.with_players(map(people.adopt, save.roster.players))
        return resumed(replace(save, roster=roster, style=style), save.id)

    # What games earn

    def note(self, player: Player, key: str, value: int) -> None:
        self.store.progress.note(player, key, value)

    def tally(self, winners: Sequence[Player]) -> None:
        self.evening.add(winners, datetime.now())


@dataclass
class Autosaver:
    storage: HouseholdStorage
    id: str
    ordinary: bool
    _retired: bool = field(default=False, init=False)

    @property
    def busy(self) -> bool:
        return self.storage.store.busy

    def save(self, saved: SavedGame) -> None:
        store, lasting = self.storage.store, replace(saved, roster=saved.roster.without_pads)
        save = Save.of(lasting, self.id, self.storage.endpoint())
        if self.ordinary:
            (store.refile if self._retired else store.keep)(save)
        elif save.game.rounds and not self._retired:
            store.keep_waiting(save)

    def retire(self) -> None:
        self._retired, store = True, self.storage.store
        if self.ordinary:
            store.retire_save()
        else:
            store.drop_waiting(self.id)

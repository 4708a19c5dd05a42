"""One table of a run, and the run as it goes on from there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.match.players import Player
from game.match.roster import Roster
from game.modes.run.marks import marks_for
from game.modes.run.road import place_of
from game.modes.run.run import Run, RunStage
from game.rules import Game, Phase
from game.rules.words import translatable
from game.session.mode import Ending, Mark, Mode, Offer, Result
from game.session.saving import RUN, ModeKey, SavedGame, Saver, TableStorage


class RunMode(Mode):
    title = ""
    leaving = translatable("Save and quit")
    offers = Offer.CHARMS | Offer.JOINING | Offer.MEMORY_AIDS
    ending = Ending.RUN
    together = True
    key = ModeKey(RUN)
    state: Run
    branch = 0  # of the next fork, once it is chosen

    def __init__(self, run: Run, hands: Sequence[Player]) -> None:
        """The table that the run has last come to."""
        super().__init__(run.scenario(hands))
        self.stop = len(run.path) - 1
        self.keep(run)

    @classmethod
    def resumed(cls, saved: SavedGame, game_id: str) -> Self:
        run, players = saved.mode_state, saved.roster.players
        assert isinstance(run, Run)
        mode = cls(run, run.of_hands(players))
        mode.scenario = replace(mode.scenario, players=players, rules=saved.game.rules)
        mode._settle(saved.game, players)
        return mode.taking_up(saved, game_id)

    def keep(self, run: Run) -> None:
        """Go on with the run as it is after a choice. Its host saves it."""
        self.state, self.goes_on = run, run.stage is not RunStage.OVER
        self.theme = place_of(run.stop if run.stage is RunStage.FORK else self.stop)

    def saver(self, storage: TableStorage) -> Saver | None:
        """Each table's save replaces the last, so that there is never a moment without one."""
        saver = storage.autosave(RUN, self._saved_as)
        self._saved_as = saver.id if saver else None
        return saver

    def finish(self, result: Result) -> None:
        self._settle(result.game, result.table.players)

    def _settle(self, game: Game, players: Sequence[Player]) -> None:
        if self.state.stage is RunStage.TABLE and game.phase is Phase.OVER and game.rounds:
            self.keep(self.state.after(game.round, players))

    def following(self, table: Roster) -> Self:
        run = self.state.taking(self.branch)
        mode = type(self)(run, run.of_hands(table.players))
        mode._saved_as = self._saved_as
        return mode

    def earned(self, result: Result) -> list[Mark]:
        marks = marks_for(self.state)
        return [Mark(each.player, *mark) for each in result.table.holders for mark in marks.items()]

    def winners(self, result: Result) -> list[Player] | None:
        if self.goes_on:
            return None
        won = self.state.won
        return [each.player for each in result.table.holders] if won else [result.table.players[1]]

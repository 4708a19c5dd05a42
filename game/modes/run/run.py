"""A run between its tables, as an immutable value. Its code decides all of its luck."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.common.schema import tidied
from game.match.players import MOST_HANDS, Player, rival, told_apart
from game.match.scenario import PreparedDeal, Scenario, TableStyle
from game.modes.run.code import RunCode
from game.modes.run.road import STOPS, Road, RoadTable, road_of, starting_health
from game.rules import Game, Limit, Phase, Round, Ruleset
from game.rules.cards import PLAIN_SUITS, shuffled_hands
from game.rules.ruleset import alternate_teams
from game.rules.run.catalogue import CHARMS
from game.rules.run.charm import Family, RunTerms

T = TypeVar("T")

MOST_CHARMS, ON_OFFER = 5, 3

_STARTERS = Family.ATTACK, Family.MULTIPLIER, Family.HEALTH  # one of each is offered first


class RunStage(Enum):
    CHARMS = auto()
    FORK = auto()
    TABLE = auto()
    OVER = auto()


class BestHit(Struct, frozen=True):
    score: int
    card: str
    points: int
    times: int
    victim: str  # a fruit
    papayoo: bool = False


class TableResult(Struct, frozen=True):
    score: int
    target: int
    health: int = 0  # won as the prize, or lost for a boss's shortfall
    rare: bool = False  # whether it has won a choice of rare charms


class Run(Struct, frozen=True):
    code: RunCode
    charms: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_HANDS)]
    health: int
    borrowed: bool = False  # it was begun from a code, and so earns nothing
    path: Annotated[tuple[int, ...], Meta(max_length=STOPS)] = ()  # the branch taken at each stop
    results: tuple[TableResult, ...] = ()
    picking: tuple[int, ...] = ()  # the hands that have yet to pick a charm
    best: BestHit | None = None

    def __post_init__(self) -> None:
        if unknown := {name for hand in self.charms for name in hand} - CHARMS.keys():
            raise ValueError(f"there is no charm {min(unknown)!r:.40}")
        on_road = all(0 <= way < len(stop) for way, stop in zip(self.path, self.road, strict=False))
        in_step = len(self.path) - len(self.results) in (0, 1)
        if not (on_road and in_step and {*self.picking} <= {*range(self.hands)}):
            raise ValueError("the run is not on its road")

    @staticmethod
    def begin(code: RunCode, hands: int, borrowed: bool = False) -> "Run":
        health = starting_health(code.difficulty, hands)
        return Run(code, ((),) * hands, health, borrowed, picking=tuple(range(hands)))

    @property
    def hands(self) -> int:
        return len(self.charms)

    @property
    def seats(self) -> tuple[int, ...]:
        """Each hand's seat. A team sits in every other one."""
        return tuple(range(0, 2 * self.hands, 2))

    def of_hands(self, by_seat: Sequence[T]) -> list[T]:
        """Of something that each seat has, the run's own hands'."""
        return [by_seat[seat] for seat in self.seats]

    @property
    def road(self) -> Road:
        return road_of(self.code, self.hands)

    @property
    def stop(self) -> int:
        """The stop that is being played, or that comes next."""
        return len(self.results)

    @property
    def table(self) -> RoadTable:
        """The table that is being played, or that was last."""
        return self.road[len(self.path) - 1][self.path[-1]]

    @property
    def starting_health(self) -> int:
        return starting_health(self.code.difficulty, self.hands)

    @property
    def score(self) -> int:
        return sum(result.score for result in self.results)

    @property
    def won(self) -> bool:
        return self.stop == STOPS and self.health > 0

    @property
    def stage(self) -> RunStage:
        if self.health <= 0 or self.stop == STOPS:
            return RunStage.OVER
        if len(self.path) > self.stop:
            return RunStage.TABLE
        return RunStage.CHARMS if self.picking else RunStage.FORK

    # Charms

    def offer(self, hand: int) -> tuple[str, ...]:
        """The charms that a hand may pick from before the next stop."""
        rng = self.code.luck("offer", self.stop, hand)
        rare = bool(self.results and self.results[-1].rare)
        # All draw lots, so that what a hand holds changes as little of the offer as it can.
        drawn = sorted(CHARMS.values(), key=lambda kind: (kind.rare != rare, rng.random()))
        free = [k for k in drawn if k.tier <= self.code.tier and k.id not in self.charms[hand]]
        if not self.stop:
            free = [next(kind for kind in free if kind.family is each) for each in _STARTERS]
        return tuple(kind.id for kind in free[:ON_OFFER])

    def with_pick(self, hand: int, charm: str | None, dropped: str | None = None) -> "Run":
        """The run once a hand has picked a charm, or none. With five, it must drop one for it."""
        held = self.charms[hand]
        full = len(held) == MOST_CHARMS
        allowed = charm in self.offer(hand) and (dropped in held if full else not dropped)
        if hand not in self.picking or not (allowed if charm else full):
            raise ValueError("that pick is not on offer")
        if charm and full:
            held = tuple(charm if each == dropped else each for each in held)
        elif charm:
            held = (*held, charm)
        charms = (*self.charms[:hand], held, *self.charms[hand + 1 :])
        return replace(self, charms=charms, picking=tuple(n for n in self.picking if n != hand))

    def without_first_pick(self, hand: int) -> "Run":
        charms = (*self.charms[:hand], (), *self.charms[hand + 1 :])
        return replace(self, charms=charms, picking=tuple(sorted((*self.picking, hand))))

    # Tables

    def taking(self, branch: int) -> "Run":
        return replace(self, path=(*self.path, branch))

    def scenario(self, hands: Sequence[Player]) -> Scenario:
        """The table that is being played, or that was last."""
        table, rng = self.table, self.code.luck("table", len(self.path), self.path[-1])
        players = [*map(rival, table.rivals)]
        for seat, player in zip(self.seats, hands, strict=True):
            players.insert(seat, player)
        size = len(players)
        charms = (
            CHARMS[name](seat)
            for seat, held in zip(self.seats, self.charms, strict=True)
            for name in held
        )
        rules = Ruleset(
            teams=alternate_teams(size) if self.hands > 1 else None,
            extras=(*charms, *([table.modifier()] if table.modifier else [])),
            run=RunTerms(self.seats, self.health, table.target),
        )
        return Scenario(
            told_apart(players),
            Limit(rounds=1),
            rng.randrange(size),
            rules,
            TableStyle(open_hands=self.hands > 1, take_backs=False),
            shown_bots=self.seats,
            deals=(PreparedDeal(shuffled_hands(size, rng), rng.choice(PLAIN_SUITS)),),
            bot_seeds=tuple(rng.getrandbits(64) for _ in players),
        )

    def after(self, round_: Round, players: Sequence[Player]) -> "Run":
        """The run once its table's round is over, and any prize or penalty is paid."""
        tally, table, best = round_.tally, self.table, self.best
        assert tally
        for step in tally.steps:
            if step.hit and step.gain.score > (best.score if best else 0):
                trick = round_.tricks[step.trick]
                card, victim = dict(trick.plays)[step.seat], players[trick.taker].character
                best = BestHit(
                    step.gain.score, str(card), *step.hit, victim, card in round_.papayoos
                )
        result, shortfall = TableResult(tally.score, table.target), table.target - tally.score
        if not tally.knocked_out and shortfall > 0:
            result = replace(result, health=-min(shortfall, table.penalty))
        elif not tally.knocked_out:
            result = replace(result, health=table.prize(tally.score), rare=table.rare)
        return replace(
            self,
            health=max(0, tally.health + result.health),
            results=(*self.results, result),
            picking=tuple(range(self.hands)),
            best=best,
        )


def read_run(data: object, game: Game) -> Run:
    """The run that a saved game is a table of. Raises ValueError."""
    run, terms = tidied(data, Run, "run"), game.rules.run
    if not (run.path and terms and terms.hands == run.seats):
        raise ValueError("run doesn't fit the table")
    if run.stage is not RunStage.TABLE and game.phase is not Phase.OVER:
        raise ValueError("run is past a table that is not over")
    return run

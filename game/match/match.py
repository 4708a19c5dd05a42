"""The one authority over a game in progress. Every move, by anyone, comes in through `submit`."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.match.seats import Seat, Setup
from game.rules import Deal, Discard, End, Game, Phase, Play, Reason, Roll, Round, Suit, View
from game.rules.cards import PLAIN_SUITS, Cards, shuffled_hands
from game.rules.events import Dealt, Event, Events
from game.rules.moves import Move, require

Turn = tuple[int, int]
"""Names a decision: the round's number, then 0 for the discard or n for the n-th card."""


@dataclass
class Match:
    game: Game
    seats: tuple[Seat, ...]
    rng: random.Random  # deals and rolls; never shared with a bot
    loaded_die: Suit | None = None  # for playing a deal again
    listeners: list[Callable[[Events], None]] = field(default_factory=list)

    @staticmethod
    def start(setup: Setup, rng: random.Random) -> "Match":
        """Seat the players. No cards are out until the first `deal`."""
        players = len(setup.seats)
        dealer = rng.randrange(players) if setup.first_dealer is None else setup.first_dealer
        game = Game(
            players=players,
            limit=setup.limit,
            first_dealer=dealer,
            shifting_pass=setup.shifting_pass,
        )
        return Match(game, setup.seats, rng)

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.game.round.to_move if self.game.rounds else ()

    @property
    def turn(self) -> Turn:
        if not self.game.rounds or self.game.phase is Phase.DISCARD:
            return len(self.game.rounds), 0
        round_ = self.game.round
        played = len(round_.tricks) * round_.players + len(round_.trick.cards)
        return len(self.game.rounds), played + 1

    def view(self, seat: int) -> View:
        return self.game.round.view(seat)

    def submit(self, seat: int, cards: Cards, turn: Turn) -> None:
        """Pass or play a seat's cards. Raises IllegalMove, and then nothing has changed."""
        require(turn == self.turn, Reason.STALE)
        if self.game.phase is Phase.DISCARD:
            self._advance(Discard(seat, cards))
        else:
            require(len(cards) == 1, Reason.WRONG_COUNT)
            self._advance(Play(seat, cards[0]))

    def deal(self) -> None:
        self._advance(Deal(shuffled_hands(self.game.players, self.rng)))

    def redeal(self, played: Round, die: Suit | None) -> None:
        """Begin with another round's hands, dealer and pass, and perhaps a loaded die."""
        fresh = Round.start(played.dealt, played.dealer, played.pass_offset)
        self.game = replace(self.game, rounds=(fresh,))
        self.loaded_die = die
        self._announce((Dealt(1, fresh.dealer, fresh.dealt),))
        self.catch_up()

    def end(self) -> None:
        self._advance(End())

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self.seats = seats
        self._advance(None)

    def catch_up(self) -> None:
        """Make the moves that need no decision, where a loaded record stops short of one."""
        self._advance(self._automatic_move())

    def _advance(self, move: Move | None) -> None:
        happened: list[Event] = []
        while move:
            self.game, events = self.game.apply(move)
            happened += events
            move = self._automatic_move()
        self._announce(tuple(happened))

    def _announce(self, events: Events) -> None:
        for listener in self.listeners:
            listener(events)

    def _automatic_move(self) -> Move | None:
        if self.game.phase is Phase.ROLL:
            return Roll(self.loaded_die or self.rng.choice(PLAIN_SUITS))
        if self.game.phase is Phase.PLAY and self.game.round.settled:
            (seat,) = self.to_move
            return Play(seat, self.view(seat).playable[0])
        return None

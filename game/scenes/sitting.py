"""One game at the screen: the match, its bots and the table that shows it."""

import random

from game.match.match import Match
from game.match.seats import Setup
from game.match.thinker import Thinker
from game.table.director import Director
from game.table.table import Table
from game.ui.sound import Sound


class Sitting:
    def __init__(self, match: Match, sound: Sound, bot_rng: random.Random) -> None:
        self.match = match
        self.bottom_seat = next(iter(self.humans), 0)
        self.shared = len(self.humans) > 1
        self.table = Table(match.game, match.seats, self.bottom_seat)
        self.director = Director(self.table, sound)
        self.thinker = Thinker(match, bot_rng)
        match.listeners.append(self.director.show)

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.human]

    def rematch(self) -> Setup:
        game = self.match.game
        next_dealer = (game.first_dealer + 1) % game.players
        return Setup(self.match.seats, game.limit, next_dealer, game.shifting_pass)

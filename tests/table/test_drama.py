"""Whole rounds through the real director and table, known by the pictures that they draw."""

import random
from contextlib import nullcontext
from itertools import pairwise

import pygame
import pytest

from game.engine.accessibility import ACCESSIBILITY
from game.engine.audio.sound import Sound
from game.engine.input.actions import Action
from game.engine.render.pictures import Art
from game.engine.text.picture import Text
from game.match.scenario import Scenario
from game.rules import Game, Limit, Phase, Ruleset
from game.session.mode import Mode
from game.session.viewers.events import as_seen
from game.session.viewers.feed import Feed
from game.session.viewers.state import Snapshot
from game.table.director import Director
from game.table.headline import Plaque
from game.table.layout import arrange
from game.table.plate import TakenCards
from game.table.pounce import Burst, Shade
from game.table.table import TableView
from tests.support.games import players_for, random_move, scenario_for
from tests.support.sight import Mark, Sight

STEP = 0.05
TEAMS = Ruleset(teams=(0, 1) * 4)
# What seeds 0 to 3 took in the release of commit d35afe7, by seats and people.
RELEASED_SECONDS = {
    (4, 1): (68.4, 71.6, 72.7, 71.6),
    (4, 4): (51.6, 53.6, 54.7, 53.6),
    (8, 1): (61.0, 60.9, 61.4, 61.2),
    (8, 8): (41.4, 41.3, 41.8, 41.6),
}


class Listing:
    """A canvas that paints nothing."""

    extent = 1920, 1080

    def __init__(self):
        self.sight = Sight()

    def draw(self, picture, at, *_, **options):
        self.sight.marks.append(Mark(picture, at, options))

    def ready(self, picture):
        return True

    def backdrop(self, picture):
        pass

    def shifted(self, by):
        return nullcontext()


class Show:
    """Seeded rounds, in which nobody stops to think."""

    def __init__(self, size, seed=0, people=1, rounds=1, open_seats=(), **terms):
        game = Game(players=size, first_dealer=1, **terms)
        self.feed, rng = Feed(game, lambda: open_seats), random.Random(seed)
        players = players_for(size, range(people))
        layout = arrange(size, open_seats=open_seats, top_bar=bool(game.rules.teams))
        self.table = TableView(self.feed.state, players, layout, Mode(Scenario(players)))
        self.director, self.clock = Director(self.table, self.feed, Sound()), 0
        while len(game.rounds) < rounds or game.round.phase is not Phase.OVER:
            game, events = game.apply(random_move(game, rng))
            self.feed.push(Snapshot(game, seen) for event in events for seen in as_seen(event))
        self.game = game

    def steps(self, dt=STEP):
        while self.director.busy:
            if self.feed.die_in_hand:
                self.feed.throw_die()
            self.director.update(dt)
            self.clock += dt
            yield

    def seconds(self, hurried=False):
        for _ in self.steps():
            if hurried:
                self.director.hurry()
        return round(self.clock, 1)

    def look(self):
        canvas = Listing()
        self.table.draw(canvas)
        return canvas.sight

    def film(self, dt=STEP):
        return (self.look() for _ in self.steps(dt))


@pytest.fixture(autouse=True)
def fonts_and_comfort():
    pygame.font.init()
    yield
    ACCESSIBILITY.__init__()


def in_flight(sight):
    return [int(p.text) for p in sight.pictures(Text) if p.outline and p.text.startswith("+")]


def headlines(show):
    return {plaque.title for sight in show.film(0.6) for plaque in sight.pictures(Plaque)}


@pytest.mark.slow
@pytest.mark.parametrize(("size", "people"), RELEASED_SECONDS)
def test_a_round_takes_no_longer_than_it_did(size, people):
    seconds = [Show(size, seed, people).seconds() for seed in range(4)]
    print(size, people, seconds)
    assert all(map(float.__le__, seconds, RELEASED_SECONDS[size, people]))


def test_everything_can_be_hurried():
    assert Show(8).seconds(hurried=True) < Show(8).seconds() / 5


@pytest.mark.slow
@pytest.mark.parametrize("table", [{}, {"rules": TEAMS, "open_seats": (0, 2, 4, 6)}])
def test_points_count_one_by_one_and_only_once_they_have_flown(table):
    show, flown, before = Show(8, **table), set(), set()
    for sight in show.film(0.05):
        piled = {card for pile in sight.pictures(TakenCards) for card in pile.cards}
        papayoo = show.table.state.papayoo
        flown.update(in_flight(sight))
        assert len(piled - before) <= 1
        assert {card.points(None) for card in piled - {papayoo}} <= flown
        assert sum(sight.points) == sum(card.points(papayoo) for card in piled)
        assert not (papayoo in piled and sight.pictures(Shade))
        before = piled
    assert flown == set(range(1, 21))
    assert sight.points == show.game.round.points


@pytest.mark.parametrize("reduced", [False, True])
def test_the_villain_goes_from_its_card_to_its_victim_and_only_rivals_gloat(reduced):
    ACCESSIBILITY.reduced_motion = reduced
    show, path, dark = Show(8, rules=TEAMS), [], []
    for sight in show.film(0.1):
        dark.append(bool(sight.pictures(Shade)))
        if sight.pictures(Shade | Burst) and any(dark[:-3]):
            path.append(
                next(
                    m.at for m in sight.marks[::-1] if "papayoo-" in getattr(m.picture, "name", "")
                )
            )
        if any("takes the Papayoo!" in plaque.title for plaque in sight.pictures(Plaque)):
            moods = [plate.actor.face(plate.player.character, 0)[0] for plate in show.table.plates]
        elif path and not sight.pictures(Shade):
            break
    victim, layout = show.table.state.papayoo_taker, show.table.layout
    assert min(pygame.Vector2(path[0]).distance_to(slot.at) for slot in layout.slots) < 60
    assert min(pygame.Vector2(at).distance_to(layout.places[victim].face) for at in path) < 200
    assert moods[victim] == "ouch"
    glad = {seat for seat, mood in enumerate(moods) if mood in ("happy", "smug", "triumphant")}
    assert glad == {seat for seat in range(8) if (seat - victim) % 2}
    assert sum(a != b for a, b in pairwise(dark)) == 2  # dark once, and light again: no flashing


def test_the_villain_is_as_big_as_its_cost_and_stays_in_for_nothing():
    def largest(cost):
        film = Show(8, rules=Ruleset(papayoo_points=cost)).film(0.8)
        drawn = (art for sight in film for art in sight.pictures(Art))
        return max((art.width for art in drawn if "papayoo-" in art.name), default=0)

    assert 0 == largest(0) < largest(20) < largest(40) < largest(80)


def test_the_lesser_moments_are_told_in_words_even_with_reduced_motion():
    ACCESSIBILITY.reduced_motion = True
    film = Show(8, seed=1, rounds=2, rules=TEAMS, limit=Limit(rounds=2)).film(0.6)
    words = " ".join(sight.words for sight in film)
    assert all(told in words for told in ("Just under!", "New leader: ", "Last round!"))
    assert "Clean round!" in headlines(Show(8))
    assert "This may be the last round" in headlines(Show(4, rounds=2, limit=Limit(points=180)))


@pytest.mark.parametrize("kind", [Shade, Plaque, "points"])
def test_a_cut_leaves_no_effect_behind(kind):
    show = Show(8)
    next(s for s in show.film(0.1) if (in_flight(s) if kind == "points" else s.pictures(kind)))
    layout, players = show.table.layout, players_for(8)
    show.table.seat(players, layout)
    show.director.cut()
    cut, clock = show.look().pictures(), show.table.clock
    show.table = TableView(show.feed.state, players, layout, Mode(Scenario(players)))
    show.table.clock, show.table.banner = clock, show.director.table.banner
    assert cut == show.look().pictures()


def test_a_card_taken_back_under_the_looming_villain_takes_its_points_back_too(rig):
    rig.start(scenario_for(8))
    while not rig.sight.pictures(Shade):
        rig.until(lambda: rig.called is not None or rig.sight.pictures(Shade))
        if not rig.sight.pictures(Shade) and rig.await_turn() == 0:
            rig.take_turn(rig.keyboard)
    rig.keyboard.press(Action.ERASE)
    assert rig.await_turn() == 0
    assert not rig.sight.pictures(Shade | Burst | Plaque)
    rig.assert_table_agrees_with_rules()

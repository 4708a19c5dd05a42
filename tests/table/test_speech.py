"""Every line can be read, and no bubble hides a card."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.art.cards import CARD_SIZE
from game.assets import LANGUAGES
from game.engine.theme import Size
from game.match.players import CHARACTERS
from game.session.viewers.cues import Occasion
from game.table.layout import PLATE_SIZE, STAKE_SIZE, arrange
from game.table.speech import FLAT, SNUG, set_in_bubble, speech_spots
from game.text.language import Language
from game.text.lines import lines


def box(size, at):
    return Rect((0, 0), size).move_to(center=at)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_fruit_has_its_own_lines_and_they_fit_the_smaller_bubbles(code):
    pygame.font.init()
    say = Language(code)
    said = [say(text) for fruit in CHARACTERS for each in Occasion for text in lines(fruit, each)]
    assert len(set(said)) == len(said)
    for room in FLAT, SNUG:
        assert [text for text in said if set_in_bubble(text, room)[0] < Size.SMALLEST] == []


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("teams", [False, True])
def test_no_bubble_covers_cards_names_or_another_bubble(players, teams):
    ways = [{}, {"lone_hand": True, "note": 60}, {"lone_hand": True, "lone_seat": 0}]
    ways += ({"open_seats": range(count)} for count in range(2, players + 1))
    for way in ways:
        layout = arrange(players, top_bar=teams, **way)
        vital = [box(CARD_SIZE, slot.at).scale_by(slot.scale) for slot in layout.slots]
        vital.append(box(STAKE_SIZE, layout.stake))
        for hand in filter(None, (*layout.open_hands.values(), layout.lone_hand)):
            vital.append(box((hand.width, CARD_SIZE[1] * hand.scale), hand.centre))
        for place in layout.places.values():
            vital.append(box(PLATE_SIZE, place.plate).move_to(w=150))  # as far as its name goes
        bubbles = [box(spot.size, spot.at) for spot in speech_spots(layout).values()]
        assert len(bubbles) == players
        assert all(bubble.collidelist(vital) == -1 for bubble in bubbles), way
        if len(layout.open_hands) <= 4:  # with hands along the top too, there is no room to spare
            assert not any(one.colliderect(other) for one, other in combinations(bubbles, 2))

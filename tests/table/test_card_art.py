from itertools import combinations

import pygame

from game.rules import Card, Suit
from game.table.card_art import CardFace


def test_the_suits_differ_in_greyscale(rig):
    def pip(suit):
        grey = pygame.transform.grayscale(CardFace(Card(suit, 5)).paint(1))
        return pygame.surfarray.array3d(grey)[24:72, 78:126, 0].astype(int)

    for one, other in combinations(Suit, 2):
        assert (abs(pip(one) - pip(other)) > 60).mean() > 0.08, (one, other)

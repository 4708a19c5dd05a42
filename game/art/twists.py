"""The emblems of twists and charms."""

from game.engine.render.pictures import Art
from game.rules.modifier import Modifier


def emblem_of(modifier: Modifier | type[Modifier], size: float) -> Art:
    return Art(f"{modifier.folder}/{modifier.id}", size)

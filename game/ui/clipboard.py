"""The system's clipboard."""

import pygame


def copy(text: str) -> bool:
    """Returns whether the system took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True

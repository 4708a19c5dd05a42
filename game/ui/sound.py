"""Effects and music. With no audio device, it all quietly does nothing."""

from typing import Literal

import pygame

from game.assets import ASSETS

Feeling = Literal["happy", "ouch", "nervous", "smug", "triumphant", "talk"]

COUNT_NOTES = 12

_FOLDER = ASSETS / "sounds"
_CHANNELS = 24
_LEAST_GAP_MS = 35


class Sound:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, int] = {}
        self._music_volume = self._effects_volume = 1.0
        try:
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.music.load(_FOLDER / "music.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            self.working = True
        except pygame.error:
            self.working = False

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects
        self.hush(False)

    def hush(self, hushed: bool) -> None:
        # Never music.pause or unpause: they keep the interpreter while they wait for the audio
        # thread, which needs it whenever an effect ends, and so the two can hang for ever.
        if self.working:
            pygame.mixer.music.set_volume(0 if hushed else self._music_volume)

    def play(self, name: str) -> None:
        now = pygame.time.get_ticks()
        # A hurried table would pile many copies of one effect into a single loud one.
        if not self.working or now < self._last_played.get(name, -_LEAST_GAP_MS) + _LEAST_GAP_MS:
            return
        self._last_played[name] = now
        if name not in self._effects:
            self._effects[name] = pygame.mixer.Sound(_FOLDER / f"{name}.ogg")
        self._effects[name].set_volume(self._effects_volume)
        self._effects[name].play()

    def voice(self, character: str, feeling: Feeling) -> None:
        self.play(f"voices/{character}-{feeling}")

    def count(self, progress: float) -> None:
        """A note that rises as `progress` goes from 0 to 1."""
        self.play(f"count-{min(COUNT_NOTES - 1, int(progress * COUNT_NOTES))}")

"""Keeps the frames even: cheaper when the machine can't keep up, and rare when nothing moves."""

import statistics

import pygame

from game.ui.canvas import Canvas

FRAME_RATE = 60
RESTING_RATE = 20

_LONGEST_STEP = 0.1  # after a stall, carry on from where things were
_JUDGED_OVER = 1.5  # seconds
_TOO_SLOW = 1.2  # of the time that a frame may take
_STRIKES = 2


class Pacer:
    """Each time frames run late for a while it takes one more step down:

    1. From a GPU renderer to software, which is far faster where the "GPU" is really the processor.
       If that is no better, it goes back.
    2. Cards stop turning and fading while they travel.
    3. An even 30 frames a second.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._clock = pygame.Clock()
        self.rate = FRAME_RATE
        self._display_rate = pygame.display.get_desktop_refresh_rates()[0] or FRAME_RATE
        self._recent: list[float] = []
        self._strikes = 0
        self._may_try_software = not canvas.screen.software
        self._on_gpu: float | None = None  # what a frame took there, while software is on trial

    def tick(self, resting: bool) -> float:
        """Wait for the next frame, as vsync may do nothing. Returns the seconds that passed."""
        seconds = self._clock.tick(RESTING_RATE if resting else self.rate) / 1000
        if not resting:
            self.note(seconds)
        return min(seconds, _LONGEST_STEP)

    def note(self, seconds: float) -> None:
        # One long stall, such as a window being dragged, says nothing of the machine.
        self._recent.append(min(seconds, _LONGEST_STEP * 2))
        if sum(self._recent) < _JUDGED_OVER:
            return
        usual, self._recent = statistics.median(self._recent), []
        if self._on_gpu:
            if usual >= self._on_gpu:
                self._canvas.reopen(software=False)
            self._on_gpu = None
            return
        late = usual > _TOO_SLOW / min(self.rate, self._display_rate)
        self._strikes = self._strikes + 1 if late else 0
        if self._strikes == _STRIKES:
            self._strikes = 0
            self._step_down(usual)

    def _step_down(self, usual: float) -> None:
        if self._may_try_software:
            self._may_try_software, self._on_gpu = False, usual
            self._canvas.reopen(software=True)
        elif not self._canvas.thrifty:
            self._canvas.thrifty = True
        else:
            self.rate = FRAME_RATE // 2

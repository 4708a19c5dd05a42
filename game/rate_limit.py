"""A limit on how often something may happen."""

import time


class RateLimit:
    """Up to `burst` at once, and then `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._checked = burst, time.monotonic()

    @property
    def available(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        return self._left >= 1

    def spend(self) -> bool:
        available = self.available
        self._left -= available
        return available

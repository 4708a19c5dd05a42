"""A relay on loopback that behaves as a bad line does."""

import asyncio
import random
import socket
import threading
import time
from contextlib import suppress

from game.net.local.addresses import LOOPBACK

_SHARE_LOST = 0.03  # of the writes; TCP sends them again, and all that follows waits
_SECONDS_BETWEEN_CUTS = 15, 35


class BadLink:
    """`delay` is each way. It is cut now and then: by turns with a reset, and with no word."""

    def __init__(self, target: int, delay: float) -> None:
        self._target, self._delay, self._rng = target, delay, random.Random(1)
        self.cuts = self.losses = 0
        self._ends: set[asyncio.StreamWriter] = set()
        listener = socket.create_server((LOOPBACK, 0))
        self.port: int = listener.getsockname()[1]
        threading.Thread(target=asyncio.run, args=[self._run(listener)], daemon=True).start()

    async def _run(self, listener: socket.socket) -> None:
        async with await asyncio.start_server(self._connect, sock=listener):
            while True:
                await asyncio.sleep(self._rng.uniform(*_SECONDS_BETWEEN_CUTS))
                self.cuts += 1
                for end in self._ends if self.cuts % 2 else ():
                    end.transport.abort()
                self._ends.clear()

    async def _connect(self, page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * self._delay)  # TCP's handshake
        try:
            server, to_server = await asyncio.open_connection(LOOPBACK, self._target)
        except ConnectionRefusedError:  # the server stops before the page does
            to_page.close()
            return
        self._ends |= {to_page, to_server}
        await asyncio.gather(self._carry(page, to_server), self._carry(server, to_page))

    async def _carry(self, source: asyncio.StreamReader, end: asyncio.StreamWriter) -> None:
        loop, due, data = asyncio.get_running_loop(), 0.0, b"..."
        while data:
            data = b""
            with suppress(OSError):
                data = await source.read(2**16)
            lost = self._rng.random() < _SHARE_LOST
            self.losses += lost
            due = max(due + 1e-6, time.monotonic() + self._delay * (4 if lost else 1))
            loop.call_at(due, self._deliver, end, data)

    def _deliver(self, end: asyncio.StreamWriter, data: bytes) -> None:
        if end in self._ends:
            end.write(data) if data else end.close()

"""The web server, on a thread of its own. It only carries messages; the main thread decides."""

import asyncio
import json
import logging
import socket
import threading
from collections import deque
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request as HttpRequest
from websockets.http11 import Response

from game.fields import Json
from game.phones.allowance import Allowance
from game.phones.page import POLICY, content, page_files
from game.phones.requests import PING, Request, read_request

MAX_MESSAGE_BYTES = 2048
MESSAGE_BURST, MESSAGES_PER_SECOND = 100, 25
MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS = 64, 24
MAX_CONNECTIONS = 200  # of any kind, those that fetch a file included
SECONDS_TO_JOIN = 10


_PORTS_TO_TRY = 10
_LOG = logging.getLogger(__name__)
# A phone that drops off is no error, and a windowed program has nowhere to print one.
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False


class Line:
    """One phone's socket. `send` and `hang_up` may be called from any thread, and never wait."""

    def __init__(self, connection: ServerConnection) -> None:
        self.address: str = connection.remote_address[0]
        self.admitted = False
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Json | None] = deque()
        self._wake = asyncio.Event()

    def send(self, message: Json | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._queue, message)

    def refuse(self, why: str, text: str) -> None:
        self.send({"type": "refused", "why": why, "text": text})

    def hang_up(self) -> None:
        self.send(None)

    def drop_stranger(self) -> None:
        if not self.admitted:
            self.hang_up()

    def _queue(self, message: Json | None) -> None:
        if message and len(self._outbox) >= MESSAGE_BURST:
            # It has stopped reading. When it comes back, it is sent the whole state afresh.
            self._connection.transport.abort()
        else:
            self._outbox.append(message)
            self._wake.set()

    async def deliver(self) -> None:
        with suppress(ConnectionClosed):
            while await self._wake.wait():
                self._wake.clear()
                while self._outbox:
                    if (message := self._outbox.popleft()) is None:
                        return await self._connection.close()
                    await self._connection.send(json.dumps(message))
        return None


class Server:
    def __init__(self, address: str, port: int) -> None:
        """Listens at once, on another port if that one is busy. Raises OSError if it can't."""
        self._socket = _listen(address, port)
        self.address, self.port = self._socket.getsockname()
        self.inbox: SimpleQueue[tuple[Line, Request | None]] = SimpleQueue()  # None: it has gone
        self._files = page_files()
        self._lines: set[Line] = set()
        self._transports: set[asyncio.BaseTransport] = set()
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        transports = self._transports

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                transports.add(transport)
                if len(transports) > MAX_CONNECTIONS:
                    self.transport.write(b"HTTP/1.1 503 Too many connections\r\n\r\n")
                    transport.close()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                transports.discard(self.transport)

        async with serve(
            self._talk,
            sock=self._socket,
            create_connection=Counted,
            process_request=self._answer,
            max_size=MAX_MESSAGE_BYTES,
            compression=None,
            open_timeout=5,
            ping_interval=3,
            ping_timeout=4,
            close_timeout=0.5,
            server_header=None,
            logger=_LOG,
        ) as server:
            await self._stopping.wait()
            server.close()
            for transport in list(transports):
                if isinstance(transport, asyncio.WriteTransport):
                    transport.abort()

    def _answer(self, connection: ServerConnection, request: HttpRequest) -> Response | None:
        host = f"{self.address}:{self.port}"
        if request.path != "/socket":
            if not (file := content(request.path, self._files)):
                return connection.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")
            headers = {
                "Content-Type": file[1],
                "Content-Length": str(len(file[0])),
                "Content-Security-Policy": POLICY.format(host=host),
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "max-age=3600" if request.path.startswith("/art/") else "no-cache",
                "Connection": "close",
            }
            return Response(HTTPStatus.OK, "OK", Headers(headers), file[0])
        own_origins = {f"http://{name}" for name in (host, *request.headers.get_all("Host"))}
        if not own_origins.issuperset(request.headers.get_all("Origin")):
            return connection.respond(
                HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n"
            )
        from_there = sum(line.address == connection.remote_address[0] for line in self._lines)
        if len(self._lines) >= MAX_SOCKETS or from_there >= MAX_SOCKETS_PER_ADDRESS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.\n")
        return None

    async def _talk(self, connection: ServerConnection) -> None:
        line, allowance = Line(connection), Allowance(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._lines.add(line)
        delivery = asyncio.create_task(line.deliver())
        deadline = self._loop.call_later(SECONDS_TO_JOIN, line.drop_stranger)
        try:
            async for message in connection:
                if not allowance.spend():
                    await connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    break
                self._pass_on(line, message)
        except ConnectionClosed:
            pass
        finally:
            deadline.cancel()
            delivery.cancel()
            self._lines.discard(line)
            self.inbox.put((line, None))

    def _pass_on(self, line: Line, message: str | bytes) -> None:
        try:
            request = read_request(message)
        except ValueError as error:
            line.refuse("malformed", str(error))
            return
        if request == PING:
            line.send({"type": "pong"})
        else:
            self.inbox.put((line, request))


def _listen(address: str, port: int) -> socket.socket:
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return socket.create_server((address, candidate))
    return socket.create_server((address, 0))

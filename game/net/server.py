"""The web server, on a thread of its own. It only carries messages; the host decides."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request as HttpRequest
from websockets.http11 import Response

from game.net.connection import Connection
from game.net.page import POLICY, cache_control, content, page_files
from game.net.protocol import Greeting, Ping, Request, read_request
from game.rate_limit import RateLimit
from game.wording.language import Language, first_known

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


class Server:
    def __init__(self, address: str, port: int, usual_language: Callable[[], Language]) -> None:
        """Listens at once, on another port if that one is busy. Raises OSError if it can't."""
        self._socket = _listen(address, port)
        self.address, self.port = self._socket.getsockname()
        self.inbox: SimpleQueue[tuple[Connection, Request | None]] = (
            SimpleQueue()
        )  # None: it has gone
        self._usual_language = usual_language
        self._files = page_files()
        self._connections: set[Connection] = set()
        self._transports: set[asyncio.BaseTransport] = set()
        # Windows' usual loop stops listening for good if a client resets while being accepted.
        self._loop = asyncio.SelectorEventLoop()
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

    def _answer(self, peer: ServerConnection, request: HttpRequest) -> Response | None:
        host = f"{self.address}:{self.port}"
        if request.path != "/socket":
            if not (file := content(request.path, self._files, self._language_of(request))):
                return peer.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")
            headers = {
                "Content-Type": file[1],
                "Content-Length": str(len(file[0])),
                "Content-Security-Policy": POLICY.format(host=host),
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": cache_control(request.path),
                "Connection": "close",
            }
            return Response(HTTPStatus.OK, "OK", Headers(headers), file[0])
        own_origins = {f"http://{name}" for name in (host, *request.headers.get_all("Host"))}
        if not own_origins.issuperset(request.headers.get_all("Origin")):
            return peer.respond(HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n")
        from_there = sum(
            connection.address == peer.remote_address[0] for connection in self._connections
        )
        if len(self._connections) >= MAX_SOCKETS or from_there >= MAX_SOCKETS_PER_ADDRESS:
            return peer.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.\n")
        return None

    def _language_of(self, request: HttpRequest) -> Language:
        wanted = ",".join(request.headers.get_all("Accept-Language")).lower().split(",")
        return first_known((tag.strip()[:2] for tag in wanted), self._usual_language().code)

    async def _talk(self, peer: ServerConnection) -> None:
        connection, limit = Connection(peer), RateLimit(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._connections.add(connection)
        delivery = asyncio.create_task(connection.deliver())
        deadline = self._loop.call_later(SECONDS_TO_JOIN, connection.drop_stranger)
        try:
            async for message in peer:
                if not limit.spend():
                    await peer.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    break
                self._pass_on(connection, message)
        except ConnectionClosed:
            pass
        finally:
            deadline.cancel()
            delivery.cancel()
            self._connections.discard(connection)
            self.inbox.put((connection, None))

    def _pass_on(self, connection: Connection, message: str | bytes) -> None:
        try:
            request = read_request(message)
        except ValueError as error:
            connection.refuse("malformed", str(error))
            return
        if isinstance(request, Greeting):
            connection.say = first_known([request.language], self._usual_language().code)
        if isinstance(request, Ping):
            connection.send({"type": "pong"})
        else:
            self.inbox.put((connection, request))


def _listen(address: str, port: int) -> socket.socket:
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return socket.create_server((address, candidate))
    return socket.create_server((address, 0))

"""The part of a seats screen that turns phones on and shows them the way in."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.phones.addresses import LOOPBACK, local_addresses
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.pictures import Panel
from game.ui.text import Text
from game.ui.theme import Role, resolve
from game.ui.widgets import Chooser, box
from game.words import _

SECONDS_BEFORE_HELP = 20

_SIZE = 388, 396
_LEFT, _RIGHT, _Y = 290, 1630, 772
_QUIET_ZONE = 3


@dataclass(frozen=True, slots=True)
class QrCode:
    text: str
    size: float

    def paint(self, scale: float) -> pygame.Surface:
        import segno  # slow to load, and most games never need it

        rows = list(segno.make_qr(self.text, error="m").matrix_iter(border=_QUIET_ZONE))
        # Whole pixels for each module, or a camera may misread it.
        module = max(1, round(self.size * scale / len(rows)))
        surface = pygame.Surface((len(rows) * module,) * 2, pygame.SRCALPHA)
        for y, row in enumerate(rows):
            for x, dark in enumerate(row):
                surface.fill(
                    resolve(Role.ON_LIGHT if dark else Role.HIGHLIGHT),
                    (x * module, y * module, module, module),
                )
        return surface


class PhonePanel(Chooser[str | None]):
    def __init__(self, context: Context, rect: Rect) -> None:
        self._context, self._hub = context, context.phones.hub
        self._addresses: dict[str | None, str] = {None: _("Off")}
        self._addresses |= {address: address for address in local_addresses()}
        self._addresses[LOOPBACK] = _("This computer only")
        self._unanswered = 0.0
        super().__init__(
            _("Play with phones"), rect, lambda: self._addresses, self._address, self._listen
        )

    def _address(self) -> str | None:
        return self._hub.server.address if self._hub.server else None

    def _listen(self, address: str | None) -> None:
        self._unanswered = 0
        if not self._context.phones.listen(address) and address:
            del self._addresses[address]

    def update(self, dt: float) -> None:
        anyone = any(phone.line for phone in self._hub.phones.values())
        self._unanswered = 0 if anyone else self._unanswered + dt

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        hub = self._hub
        if not hub.server:
            return
        for x in (_LEFT, _RIGHT):
            canvas.draw(Panel(*_SIZE, Role.PANEL, Role.BORDER, radius=28), (x, _Y))
        canvas.draw(QrCode(f"{hub.url}/#{hub.code}", 270), (_RIGHT, _Y - 46))
        canvas.draw(Text(hub.url.removeprefix("http://"), 32, max_width=360), (_RIGHT, _Y + 122))
        code = Text(_("Code: {code}").format(code=hub.code), 40, Role.ACCENT, True, 360)
        canvas.draw(code, (_RIGHT, _Y + 166))
        if self._unanswered < SECONDS_BEFORE_HELP:
            title = _("On your phone")
            text = _(
                "Be on the same Wi-Fi as this computer, and scan the square. "
                "Or type the address in a browser, and then the code."
            )
        else:
            title = _("Can't get in?")
            text = _(
                "Use the same Wi-Fi, not a guest network. Turn off any VPN, or try another "
                "address here. A firewall may be asking behind this window: press F11."
            )
        canvas.draw(Text(title, 36, Role.ACCENT, True, 350), (_LEFT, _Y - 154))
        canvas.paragraph(text, box(_LEFT, _Y + 28, 352, 310), 28, Role.MUTED)

"""Phones as devices that own seats: turning them on, and keeping their seats in a save."""

from game.controls.controls import Controls
from game.phones.hub import Hub
from game.scenes.sitting import Owners, Sitting
from game.storage.save import SavedPhones
from game.storage.store import Store
from game.words import _


class PhoneSeats:
    """A seat stays its phone's, even with phones turned off, until the host gives it away."""

    def __init__(self, controls: Controls, store: Store) -> None:
        self.hub = Hub()
        self._controls, self._store = controls, store
        self._sitting: Sitting | None = None

    def listen(self, address: str | None) -> bool:
        """Turn phones on at an address, or off. Returns whether they are on."""
        self.hub.stop()
        try:
            if address:
                self.hub.start(address)
        except OSError as error:
            text = _("Phones can't be reached at {address} ({why}). Choose another address.")
            self._store.messages.append(text.format(address=address, why=error.strerror))
        self.sync(self._sitting)
        return bool(self.hub.server)

    def sync(self, sitting: Sitting | None) -> None:
        """Tell the controls which phones there are."""
        self._sitting = sitting
        self.hub.seated = set(sitting.owners.values()) if sitting else set()
        self._controls.phones = {
            device: (_("Phone {n}") if phone.line else _("Phone {n}…")).format(n=phone.number)
            for device, phone in self.hub.phones.items()
            if self.hub.server or device in self.hub.seated
        }

    def awaited(self, sitting: Sitting) -> list[int]:
        """The seats that are to move, and whose phones are not connected."""
        away = {device for device, phone in self.hub.phones.items() if not phone.line}
        return [seat for seat in sitting.match.to_move if sitting.owners.get(seat) in away]

    def to_save(self, owners: Owners) -> SavedPhones | None:
        phones = self.hub.phones
        keys = {seat: phones[device].key for seat, device in owners.items() if device in phones}
        return SavedPhones(self.hub.address, self.hub.port, keys) if keys else None

    def restore(self, saved: SavedPhones) -> Owners:
        if not self.hub.server:
            self.hub.port = saved.port
            self.listen(saved.address)
        return {seat: self.hub.expect(key).device for seat, key in saved.keys.items()}

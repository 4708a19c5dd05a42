"""Checks, on every frame that is really drawn, that no face shows before it may."""


class Onlooker:
    """A face may be drawn once its card is played, or while the test says that its owner asked."""

    def __init__(self, rig):
        self.rig = rig
        self.asking = None
        self.frames = self.frames_with_a_hand = 0
        rig.watchers.append(self.check)

    def check(self):
        rig = self.rig
        if rig.manager.stack[0].name in ("menu", "setup"):
            return
        round_ = rig.match.game.round
        played = {card for trick in (*round_.tricks, round_.trick) for card in trick.cards}
        private = rig.faces - played
        allowed = set() if self.asking is None else set(round_.hands[self.asking])
        assert private <= allowed, f"{rig.scene.name} shows {sorted(map(str, private - allowed))}"
        self.frames += 1
        self.frames_with_a_hand += bool(private)

    def take_turn(self, device):
        """The permission ends with the move itself, so the very next frame must be covered."""
        seat, match = self.rig.called, self.rig.match

        def revoke(events):
            self.asking = None

        self.asking = seat
        match.listeners.append(revoke)
        self.rig.take_turn(device)
        match.listeners.remove(revoke)

    def play_round(self, devices, dt=0.3):
        rig = self.rig
        while (seat := rig.await_turn(dt)) is not None:
            self.take_turn(devices[seat])
        rig.until(lambda: not rig.scene.counting)

"""Cards played, and tricks taken."""

from game.session.events import Play, TrickTaken
from game.session.state import TableState
from game.table.card_sprite import CardSprite
from game.table.hud import Message
from game.table.scripts.base import Scripts
from game.ui.motion import Pose, Script, ease_in
from game.ui.text import Text
from game.ui.theme import Role
from game.wording.commentary import calling_text

TRICK_STAYS = 1.0


class Tricks(Scripts):
    def call(self, seat: int) -> None:
        """Light up the seat that is to play, and say what it must follow."""
        table, led = self.table, self.table.state.trick.led_suit
        table.lit = seat
        table.banner.show(Message(calling_text(table.say, table.names[seat], led), led))

    def _launch(self, event: Play, seconds: float) -> CardSprite:
        table = self.table
        spread = event.seat in table.hands
        start = table.take(event.seat, event.card)
        sprite = CardSprite(start if spread else start.moved(0, 0, -25), event.card, spread)
        sprite.turn_up()
        sprite.glide(table.layout.slots[len(table.middle.sprites)], seconds, arc=46)
        table.middle.sprites.append(sprite)
        return sprite

    def play(self, event: Play, after: TableState) -> Script:
        table = self.table
        is_papayoo = event.card == after.papayoo and after.rules.papayoo_points > 0
        if not table.plates[event.seat].player.human:
            self.call(event.seat)
            yield 0.4
        sprite = self._launch(event, 0.36)
        if is_papayoo:
            yield from self._slam(sprite)
        else:
            yield 0.16
            self.sound.play("card")
        if after.stake > table.state.stake:
            table.middle.raised.fire()
        self.reach(after)
        yield 0.7 if is_papayoo else 0.16

    def _slam(self, sprite: CardSprite) -> Script:
        place = sprite.target
        sprite.glide(Pose(*self.table.layout.middle, 1.5, -6), 0.3)
        self.sound.play("whoosh")
        yield 0.65
        sprite.glide(place, 0.1, easing=ease_in)
        yield 0.1
        self.sound.play("papayoo")
        self.table.effects.shake.fire()
        sparks = min(40, self.table.state.rules.papayoo_points // 2)
        self.table.effects.sparks(place.at, Role.POINTS, sparks, speed=650)

    def throw_in(self, event: Play, after: TableState) -> Script:
        """A card that no longer matters."""
        self.table.lit = None
        self._launch(event, 0.12)
        self.reach(after)
        self.comment(Role.ACCENT)
        self.sound.play("deal")
        yield 0.045

    def take(self, event: TrickTaken, after: TableState) -> Script:
        self.table.lit = event.trick.taker
        self.comment(Role.POINTS if event.points else Role.PANEL)
        yield TRICK_STAYS
        self.sound.play("sweep")
        self.gather(event, after)
        if event.points:
            yield from self._charge(event.trick.taker, event.points)
        else:
            yield 0.3

    def gather(self, event: TrickTaken, after: TableState) -> None:
        table = self.table
        plate = Pose(*table.plates[event.trick.taker].place.face, 0.2)
        for sprite in table.middle.sprites:
            sprite.glide(plate._replace(angle=sprite.pose.angle), 0.3, easing=ease_in)
            table.effects.release(sprite)
        table.middle.sprites = []
        self.reach(after)

    def _charge(self, taker: int, points: int) -> Script:
        table, plate = self.table, self.table.plates[taker]
        plate.uncounted = points
        label = Text(f"+{points}", 84, Role.ACCENT, bold=True, outline=Role.OUTLINE)
        table.effects.send(label, Pose(*table.layout.middle), Pose(*plate.place.plate, 0.6), 0.4)
        yield 0.4
        self.sound.play("ouch")
        table.effects.sparks(plate.place.face, Role.POINTS, min(14, 3 + points // 5))
        table.acting.charge()
        steps = min(points, 3 + points // 7, 12)
        for step in range(1, steps + 1):
            plate.uncounted = points - points * step // steps
            plate.counted.fire()
            self.sound.count((step - 1) / 12)
            yield 0.05
        yield 0.15

"""Plays the rules' events on the table, one script each."""

from game.rules import Card, Discard, Play, Roll, Trick
from game.rules.cards import PAPAYOO_RANK
from game.rules.events import Dealt, Event, Events, Passed, TrickTaken
from game.table.card_sprite import CardSprite
from game.table.die import ROLL_SECONDS, RollingDie
from game.table.effects import Villain
from game.table.hud import PAPAYOO_PANEL, Message
from game.table.layout import MIDDLE_OF_TABLE
from game.table.names import card_name, suit_name, taking_text
from game.table.table import Table
from game.ui.motion import Glider, Pose, Script, ScriptQueue, ease_in, ease_out
from game.ui.sound import Sound
from game.ui.text import Text
from game.ui.theme import Role
from game.words import _

TRICK_STAYS = 1.0

_HURRY = 6
_DEALING_SECONDS = 1.5
_DECK = Pose(*MIDDLE_OF_TABLE, 0.5)


class Director:
    def __init__(self, table: Table, sound: Sound) -> None:
        self.table = table
        self._sound = sound
        self._queue = ScriptQueue()
        self._hurried = False

    @property
    def busy(self) -> bool:
        return self._queue.busy

    def show(self, events: Events) -> None:
        for event in events:
            self._queue.add(self._script(event))

    def hurry(self) -> None:
        """Rush through whatever is queued."""
        self._hurried = self.busy

    def update(self, dt: float) -> None:
        dt *= _HURRY if self._hurried else 1
        self._queue.update(dt)
        self._hurried &= self.busy
        self.table.update(dt)

    def call(self, seat: int) -> None:
        """Light up the seat that is to play, and say what it must follow."""
        table = self.table
        table.lit, name, led = seat, self._name(seat), table.middle.trick.led_suit
        if led:
            text = _("{name} to play: {suit}").format(name=name, suit=suit_name(led))
        else:
            text = _("{name} to lead").format(name=name)
        table.banner.say(Message(text, led))

    def _script(self, event: Event) -> Script:
        match event:
            case Dealt():
                yield from self._shuffle(event)
                yield from self._deal(event)
            case Discard():
                yield from self._discard(event)
            case Passed():
                yield from self._pass(event)
            case Roll():
                yield from self._roll(event)
            case Play():
                yield from self._play(event) if self.table.points_out else self._throw_in(event)
            case TrickTaken() if self.table.points_out:
                yield from self._take(event)
            case TrickTaken():
                self._gather(event.trick)

    def _name(self, seat: int) -> str:
        return self.table.plates[seat].seat.name

    def _shuffle(self, event: Dealt) -> Script:
        table = self.table
        table.clear(event.number, event.dealer)
        table.lit = event.dealer
        table.banner.say(Message(_("{name} deals").format(name=self._name(event.dealer))))
        deck = table.piles[event.dealer] = [CardSprite(_DECK.moved(0, -i)) for i in range(12)]
        for index, sprite in enumerate(deck):
            side = 1 if index % 2 else -1
            sprite.glide(_DECK.moved(side * 110, -index * 2, side * 14), 0.3)
        yield 0.35
        self._sound.play("shuffle")
        for index, sprite in enumerate(deck):
            sprite.glide(_DECK.moved(0, -index), 0.18, arc=36, easing=ease_out)
            yield 0.05
        yield 0.25

    def _deal(self, event: Dealt) -> Script:
        table, players = self.table, len(event.hands)
        deck, count = table.piles[event.dealer], players * len(event.hands[0])
        for index in range(count):
            seat = (event.dealer + 1 + index) % players
            table.give(seat, event.hands[seat][index // players], deck[-1].pose)
            del deck[12 * (count - index - 1) // count + 1 :]
            if index % 3 == 0:
                self._sound.play("deal")
            yield _DEALING_SECONDS / count
        table.piles.clear()
        yield 0.45
        if table.hand:
            self._sound.play("flip")
            table.sort_hand()
            yield 0.35
        table.lit = None

    def _discard(self, event: Discard) -> Script:
        table = self.table
        pile = table.piles[event.seat] = [
            CardSprite(table.take(event.seat, card)) for card in event.cards
        ]
        for index, sprite in enumerate(pile):
            sprite.glide(table.pile_pose(event.seat, index), 0.3, arc=20, delay=index * 0.02)
        self._sound.play("card")
        yield 0.4 if table.hand and table.hand.seat == event.seat else 0.06

    def _pass(self, event: Passed) -> Script:
        table, players = self.table, len(event.passes)
        table.lit = None
        table.banner.say(Message(_("The cards change hands")))
        yield 0.25
        self._sound.play("whoosh")
        for seat, pile in table.piles.items():
            for index, sprite in enumerate(pile):
                end = table.pile_pose((seat + event.offset) % players, index)
                sprite.glide(end, 0.6, arc=60, delay=index * 0.03)
        yield 0.8
        for seat, pile in table.piles.items():
            receiver = (seat + event.offset) % players
            table.received[receiver] = set(event.passes[seat])
            for card, sprite in zip(event.passes[seat], pile, strict=True):
                table.give(receiver, card, sprite.pose)
        table.piles.clear()
        self._sound.play("flip")
        table.sort_hand()
        yield 0.8

    def _roll(self, event: Roll) -> Script:
        table, papayoo = self.table, Card(event.suit, PAPAYOO_RANK)
        table.lit = table.dealer
        table.banner.say(Message(_("{name} rolls the die").format(name=self._name(table.dealer))))
        table.die = RollingDie(event.suit, table.plates[table.dealer].place.plate)
        self._sound.play("die")
        yield ROLL_SECONDS + 0.5
        table.die = table.lit = None
        glider = Glider(Pose(*MIDDLE_OF_TABLE, 0.4))
        glider.glide(Pose(*MIDDLE_OF_TABLE), 0.3)
        table.herald = Villain(event.suit), glider
        table.effects.sparks(MIDDLE_OF_TABLE, Role.ACCENT, 18, speed=700)
        text = _("The {card} is the Papayoo: 40 points!").format(card=card_name(papayoo))
        table.banner.say(Message(text, event.suit, Role.ACCENT))
        self._sound.play("reveal")
        yield 1.6
        glider.glide(Pose(*PAPAYOO_PANEL, 0.2), 0.3, easing=ease_in)
        yield 0.3
        table.herald, table.papayoo = None, papayoo
        table.effects.sparks(PAPAYOO_PANEL, Role.ACCENT, 8)

    def _launch(self, event: Play, seconds: float) -> CardSprite:
        table = self.table
        spread = bool(table.hand and table.hand.seat == event.seat)
        start = table.take(event.seat, event.card)
        sprite = CardSprite(start if spread else start.moved(0, 0, -25), event.card, spread)
        sprite.turn_up()
        sprite.glide(table.plates[event.seat].place.played, seconds, arc=46)
        table.middle.sprites.append(sprite)
        table.received[event.seat].clear()
        return sprite

    def _land(self, event: Play) -> None:
        middle = self.table.middle
        trick = middle.trick if middle.trick.cards else Trick(middle.trick.players, event.seat)
        middle.trick = trick.with_card(event.card)

    def _play(self, event: Play) -> Script:
        table = self.table
        if not table.plates[event.seat].seat.human:
            self.call(event.seat)
            yield 0.4
        sprite = self._launch(event, 0.36)
        if event.card == table.papayoo:
            yield from self._slam(sprite)
            table.plates[event.seat].react("happy")
        else:
            yield 0.16
            self._sound.play("card")
        self._land(event)
        if event.card.points(table.papayoo):
            table.middle.raised.fire()
        yield 0.7 if event.card == table.papayoo else 0.16

    def _slam(self, sprite: CardSprite) -> Script:
        place = sprite.target
        sprite.glide(Pose(MIDDLE_OF_TABLE[0], MIDDLE_OF_TABLE[1] - 20, 1.25, -6), 0.3)
        self._sound.play("whoosh")
        yield 0.65
        sprite.glide(place, 0.1, easing=ease_in)
        yield 0.1
        self._sound.play("papayoo")
        self.table.effects.shake.fire()
        self.table.effects.sparks(place.at, Role.POINTS, 20, speed=650)

    def _throw_in(self, event: Play) -> Script:
        """A card that no longer matters."""
        self.table.lit = None
        self.table.banner.say(Message(_("All 250 points are taken"), fill=Role.ACCENT))
        self._launch(event, 0.12)
        self._land(event)
        self._sound.play("deal")
        yield 0.045

    def _take(self, event: TrickTaken) -> Script:
        table, taker = self.table, event.trick.taker
        table.lit, name = taker, self._name(taker)
        text = taking_text(name, event.points)
        table.banner.say(Message(text, fill=Role.POINTS if event.points else Role.PANEL))
        yield TRICK_STAYS
        self._sound.play("sweep")
        self._gather(event.trick)
        if event.points:
            yield from self._charge(taker, event.points)
        else:
            yield 0.3

    def _gather(self, trick: Trick) -> None:
        table = self.table
        plate = Pose(*table.plates[trick.taker].place.plate, 0.2)
        for sprite in table.middle.sprites:
            sprite.glide(plate._replace(angle=sprite.pose.angle), 0.3, easing=ease_in)
            table.effects.release(sprite)
        table.middle.sprites, table.middle.trick = [], Trick(trick.players, trick.taker)
        table.last_trick = trick
        if table.papayoo in trick.cards:
            table.papayoo_taker = trick.taker

    def _charge(self, taker: int, points: int) -> Script:
        table, plate = self.table, self.table.plates[taker]
        label = Text(f"+{points}", 84, Role.ACCENT, bold=True, outline=Role.OUTLINE)
        table.effects.send(label, Pose(*MIDDLE_OF_TABLE), Pose(*plate.place.plate, 0.6), 0.4)
        yield 0.4
        self._sound.play("ouch")
        table.effects.sparks(plate.place.plate, Role.POINTS, min(14, 3 + points // 5))
        if points >= 30:
            for other in table.plates:
                other.react("happy")
        plate.react("ouch")
        before, steps = plate.points, min(points, 3 + points // 7, 12)
        for step in range(1, steps + 1):
            plate.points = before + points * step // steps
            plate.counted.fire()
            self._sound.count((step - 1) / 12)
            yield 0.05
        yield 0.15

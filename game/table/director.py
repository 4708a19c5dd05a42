"""Plays a feed's events on the table, one script each."""

from collections.abc import Sequence

from game.rules import Card, Passing
from game.rules.cards import PAPAYOO_RANK
from game.session.events import Dealt, PassChosen, Passed, Play, Roll, Shuffled, TrickTaken
from game.session.feed import Feed, Update
from game.session.state import TableState
from game.table.card_sprite import CardSprite
from game.table.die import ROLL_SECONDS, HeldDie, RollingDie
from game.table.effects import Villain
from game.table.hud import Message
from game.table.table import Table
from game.ui.motion import Glider, Pose, Script, ScriptQueue, ease_in, ease_out, lerp
from game.ui.pictures import icon
from game.ui.sound import Sound
from game.ui.text import Text
from game.ui.theme import Role
from game.wording.commentary import calling_text, table_status
from game.wording.house_rules import house_rules_text
from game.wording.terms import card_name

TRICK_STAYS = 1.0
SECONDS_TO_THROW = 3.0

_HURRY = 6
_GLANCE = 0.02
_HOUSE = icon("house", 38, Role.ON_LIGHT)
_DEALING_SECONDS = 1.5
_DECK_SCALE, _DECK_CARDS = 0.6, 12


class Director:
    """Each script moves the table on to its event's state at the moment when that can be seen."""

    def __init__(self, table: Table, feed: Feed, sound: Sound) -> None:
        self.table, self._feed, self._sound = table, feed, sound
        self._queue = ScriptQueue()
        self._hurried = False

    @property
    def busy(self) -> bool:
        return self._queue.busy or self._feed.pending

    def hurry(self) -> None:
        """Rush through whatever is queued, as far as somebody's throw of the die."""
        self._hurried = self.busy and not self._feed.die_in_hand

    def cut(self) -> None:
        """Skip the rest of the event in hand, and lay the table out afresh."""
        self._queue, self._hurried = ScriptQueue(), False
        self._feed.mark_shown()
        self.table.lay_out(self._feed.state)

    def update(self, dt: float) -> None:
        dt *= _HURRY if self._hurried else 1
        if self._feed.pending and not self._queue.busy:
            self._queue.add(self._catch_up())
        self._queue.update(dt)
        self._hurried &= self.busy
        self.table.update(dt)

    def call(self, seat: int) -> None:
        """Light up the seat that is to play, and say what it must follow."""
        table, led = self.table, self.table.state.trick.led_suit
        table.lit = seat
        table.banner.show(Message(calling_text(table.say, table.names[seat], led), led))

    def _catch_up(self) -> Script:
        while update := self._feed.take():
            yield from self._script(update)

    def _script(self, update: Update) -> Script:
        (event, after), matters = update, self.table.state.points_out > 0
        match event:
            case Shuffled():
                yield from self._shuffle(after)
            case Dealt():
                yield from self._deal(after)
            case PassChosen():
                yield from self._discard(event.seat, after)
            case Passed():
                yield from self._pass(after)
            case Roll():
                yield from self._roll(event, after)
            case Play():
                yield from self._play(event, after) if matters else self._throw_in(event, after)
            case TrickTaken() if matters:
                yield from self._take(event, after)
            case TrickTaken():
                self._gather(event, after)

    @property
    def _deck_pose(self) -> Pose:
        return Pose(*self.table.layout.middle, _DECK_SCALE)

    def _deck(self) -> list[CardSprite]:
        return [CardSprite(self._deck_pose.moved(0, -index)) for index in range(_DECK_CARDS)]

    def _reach(self, state: TableState) -> None:
        self.table.state = state
        self._feed.mark_shown()

    def _comment(self, fill: str = Role.PANEL) -> None:
        table = self.table
        table.banner.show(Message(table_status(table.say, table.state, table.names), fill=fill))

    def _shuffle(self, after: TableState) -> Script:
        table = self.table
        self._reach(after)
        table.lay_out(after)
        table.lit = after.dealer
        self._comment()
        deck = table.piles[after.dealer] = self._deck()
        for index, sprite in enumerate(deck):
            side = 1 if index % 2 else -1
            sprite.glide(self._deck_pose.moved(side * 110, -index * 2, side * 14), 0.3)
        yield 0.35
        self._sound.play("shuffle")
        for index, sprite in enumerate(deck):
            sprite.glide(self._deck_pose.moved(0, -index), 0.18, arc=36, easing=ease_out)
            yield 0.05
        yield 0.25

    def _deal(self, after: TableState) -> Script:
        table, players, count = self.table, after.players, sum(after.hand_sizes)
        deck = table.piles.setdefault(after.dealer, self._deck())
        if text := house_rules_text(table.say, after.rules):
            table.banner.show(Message(text, fill=Role.GOOD, lead=_HOUSE))
        for index in range(count):
            seat = (after.dealer + 1 + index) % players
            card = after.cards[seat].hand[index // players] if seat in after.cards else None
            table.give(seat, card, deck[-1].pose)
            del deck[_DECK_CARDS * (count - index - 1) // count + 1 :]
            if index % 3 == 0:
                self._sound.play("deal")
            yield _DEALING_SECONDS / count
        table.piles.clear()
        self._reach(after)
        yield 0.45
        if table.hands:
            self._sound.play("flip")
            table.sort_hands()
            yield 0.35
        table.lit = None
        if not after.pass_offset and after.rules.passing is Passing.SHIFTING:
            table.banner.show(Message(table.say("No pass this round"), None, Role.GOOD, _HOUSE))
            yield 1.2

    def _discard(self, seat: int, after: TableState) -> Script:
        table = self.table
        cards = after.cards[seat].passed if seat in after.cards else _unknown(after)
        pile = table.piles[seat] = [CardSprite(table.take(seat, card)) for card in cards]
        for index, sprite in enumerate(pile):
            sprite.glide(table.plates[seat].place.pile(index), 0.3, arc=20, delay=index * 0.02)
        self._reach(after)
        self._sound.play("card")
        yield 0.4 if table.hand and table.hand.seat == seat else 0.06

    def _pass(self, after: TableState) -> Script:
        table = self.table
        table.lit = None
        self._comment()
        yield 0.25
        self._sound.play("whoosh")
        for seat, pile in table.piles.items():
            for index, sprite in enumerate(pile):
                end = table.plates[after.receiver(seat)].place.pile(index)
                sprite.glide(end, 0.6, arc=60, delay=index * 0.03)
        yield 0.8
        for giver, pile in table.piles.items():
            seat = after.receiver(giver)
            cards = after.cards[seat].received if seat in after.cards else _unknown(after)
            for card, sprite in zip(cards, pile, strict=True):
                table.give(seat, card, sprite.pose)
        table.piles.clear()
        self._reach(after)
        self._sound.play("flip")
        table.sort_hands()
        yield 0.8

    def _roll(self, event: Roll, after: TableState) -> Script:
        table = self.table
        table.lit = after.dealer
        self._comment()
        dealer = table.plates[after.dealer]
        start = dealer.place.face
        if dealer.player.human:
            start = lerp(table.layout.middle[0], start[0], 0.4), table.layout.middle[1]
            table.die = HeldDie(start, dealer.player.colour)
            yield from self._await_throw()
        self._feed.throw_die()
        table.die = RollingDie(event.suit, start, table.layout.middle)
        self._sound.play("die")
        yield ROLL_SECONDS + 0.5
        table.lit = None
        reveal = self._unmask if after.rules.papayoo_points else self._shrug_off
        yield from reveal(event, after)

    def _shrug_off(self, event: Roll, after: TableState) -> Script:
        table, card = self.table, card_name(self.table.say, Card(event.suit, PAPAYOO_RANK))
        text = table.say("The {card} is the Papayoo, but it costs nothing", card=card)
        table.banner.show(Message(text, event.suit))
        self._sound.play("pick")
        yield 1.2
        table.die = None
        self._reach(after)

    def _unmask(self, event: Roll, after: TableState) -> Script:
        table, say = self.table, self.table.say
        table.die = None
        glider = Glider(Pose(*table.layout.middle, 0.4))
        glider.glide(Pose(*table.layout.middle), 0.3)
        table.villain = Villain(event.suit), glider
        table.effects.sparks(table.layout.middle, Role.ACCENT, 18, speed=700)
        card, cost = card_name(say, Card(event.suit, PAPAYOO_RANK)), after.rules.papayoo_points
        text = say("The {card} is the Papayoo: {n} points!", card=card, n=cost)
        table.banner.show(Message(text, event.suit, Role.ACCENT))
        self._sound.play("reveal")
        yield 1.6
        glider.glide(Pose(*table.layout.papayoo_panel, 0.2), 0.3, easing=ease_in)
        yield 0.3
        table.villain = None
        self._reach(after)
        table.effects.sparks(table.layout.papayoo_panel, Role.ACCENT, 8)

    def _await_throw(self) -> Script:
        self._hurried = False
        for _ in range(round(SECONDS_TO_THROW / _GLANCE)):
            if not self._feed.die_in_hand:
                break
            yield _GLANCE
        self._comment()

    def _launch(self, event: Play, seconds: float) -> CardSprite:
        table = self.table
        spread = event.seat in table.hands
        start = table.take(event.seat, event.card)
        sprite = CardSprite(start if spread else start.moved(0, 0, -25), event.card, spread)
        sprite.turn_up()
        sprite.glide(table.layout.slots[len(table.middle.sprites)], seconds, arc=46)
        table.middle.sprites.append(sprite)
        return sprite

    def _play(self, event: Play, after: TableState) -> Script:
        table = self.table
        is_papayoo = event.card == after.papayoo and after.rules.papayoo_points > 0
        if not table.plates[event.seat].player.human:
            self.call(event.seat)
            yield 0.4
        sprite = self._launch(event, 0.36)
        if is_papayoo:
            yield from self._slam(sprite)
            table.plates[event.seat].actor.feel("happy")
        else:
            yield 0.16
            self._sound.play("card")
        if after.stake > table.state.stake:
            table.middle.raised.fire()
        self._reach(after)
        yield 0.7 if is_papayoo else 0.16

    def _slam(self, sprite: CardSprite) -> Script:
        place = sprite.target
        sprite.glide(Pose(*self.table.layout.middle, 1.5, -6), 0.3)
        self._sound.play("whoosh")
        yield 0.65
        sprite.glide(place, 0.1, easing=ease_in)
        yield 0.1
        self._sound.play("papayoo")
        self.table.effects.shake.fire()
        sparks = min(40, self.table.state.rules.papayoo_points // 2)
        self.table.effects.sparks(place.at, Role.POINTS, sparks, speed=650)

    def _throw_in(self, event: Play, after: TableState) -> Script:
        """A card that no longer matters."""
        self.table.lit = None
        self._launch(event, 0.12)
        self._reach(after)
        self._comment(Role.ACCENT)
        self._sound.play("deal")
        yield 0.045

    def _take(self, event: TrickTaken, after: TableState) -> Script:
        self.table.lit = event.trick.taker
        self._comment(Role.POINTS if event.points else Role.PANEL)
        yield TRICK_STAYS
        self._sound.play("sweep")
        self._gather(event, after)
        if event.points:
            yield from self._charge(event.trick.taker, event.points)
        else:
            yield 0.3

    def _gather(self, event: TrickTaken, after: TableState) -> None:
        table = self.table
        plate = Pose(*table.plates[event.trick.taker].place.face, 0.2)
        for sprite in table.middle.sprites:
            sprite.glide(plate._replace(angle=sprite.pose.angle), 0.3, easing=ease_in)
            table.effects.release(sprite)
        table.middle.sprites = []
        self._reach(after)

    def _charge(self, taker: int, points: int) -> Script:
        table, plate = self.table, self.table.plates[taker]
        plate.uncounted = points
        label = Text(f"+{points}", 84, Role.ACCENT, bold=True, outline=Role.OUTLINE)
        table.effects.send(label, Pose(*table.layout.middle), Pose(*plate.place.plate, 0.6), 0.4)
        yield 0.4
        self._sound.play("ouch")
        table.effects.sparks(plate.place.face, Role.POINTS, min(14, 3 + points // 5))
        if points >= 30:
            (losers,) = (side for side in table.state.standings.sides if taker in side)
            for other in table.plates:
                other.actor.feel("ouch" if other.seat in losers else "happy")
        plate.actor.feel("ouch")
        steps = min(points, 3 + points // 7, 12)
        for step in range(1, steps + 1):
            plate.uncounted = points - points * step // steps
            plate.counted.fire()
            self._sound.count((step - 1) / 12)
            yield 0.05
        yield 0.15


def _unknown(state: TableState) -> Sequence[Card | None]:
    """A pass that the viewer doesn't see."""
    return [None] * state.pass_count

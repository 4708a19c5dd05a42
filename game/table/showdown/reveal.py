"""A trick of Showdown: the lead, and the picks that turn one by one."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.characters import portrait
from game.engine.motion import Pose, Script, ease_in, ease_out
from game.engine.theme import Role
from game.engine.widgets.tag import Tag
from game.rules import Card, Suit
from game.rules.cards import PAPAYOOS
from game.rules.places import Place
from game.session.viewers.events import TrickTaken
from game.session.viewers.highlights import Heat, heat
from game.session.viewers.reveal import can_follow, choices_of
from game.session.viewers.state import TableState
from game.table.card_sprite import CardSprite
from game.table.hud import Message
from game.table.scripts.tricks import Tricks
from game.table.showdown.row import HELD_UP
from game.table.showdown.view import ShowdownView
from game.table.stake import HEAT_COLOURS
from game.text.showdown import reveal_lesson

_BOT_LEADS, _LESSON = 0.35, 2.0
# Seconds before a card turns: one that is thrown, and by the stake's heat one that may take it.
_THROWN, _SUSPENSE = 0.08, (0.08, 0.16, 0.3, 0.42, 0.55)
_LAST_CARD = 1.6  # times as long
_SLIDE = 0.4


class Reveal(Tricks):
    table: ShowdownView

    def lay_down(self, seat: int) -> None:
        """Put a seat's pick in the row, face down. It comes from no place in particular."""
        row, panel = self.table.middle, self.table.panels[seat]
        if seat in row.order and seat not in row.lying:
            row.lying[seat] = CardSprite(Pose(*panel.plate.place.face, 0.3))
            row.lying[seat].glide(row.slot_of(seat), 0.2, easing=ease_out)
            self.sound.play("card")

    def lead(self, place: Place, after: TableState) -> Script:
        table, row, (seat, card) = self.table, self.table.middle, after.trick.plays[0]
        table.headline, table.choosing = None, ()
        row.open(table.state)
        if not table.plates[seat].player.human and len(choices_of(table.state, seat)) > 1:
            table.lit = seat
            yield _BOT_LEADS
        table.lit, veiled = None, isinstance(table.panels[seat].faces[place], Suit)
        row.lying[seat] = CardSprite(table.panels[seat].pose_of(place))
        row.lying[seat].glide(row.slot_of(seat), 0.24, arc=40)
        yield from self._turn(seat, place, card, veiled)
        self.reach(after)
        row.open(after)

    def follow(self, places: Sequence[Place], after: TableState, teaching: bool) -> Script:
        table, row = self.table, self.table.middle
        before, trick = table.state, after.tricks[-1]
        picked = dict(zip((seat for seat, _ in trick.plays[-len(places) :]), places, strict=True))
        waiting, cards = [seat for seat in row.order if seat in picked], dict(trick.plays)
        charges = before.rules.charges(trick, len(before.tricks), before.papayoo)
        table.choosing, table.headline = (), None
        lesson = Message(reveal_lesson(table.say, before, trick.cards[0].suit), fill=Role.GOOD)
        table.banner.show(lesson if teaching else None)
        if unseen := [seat for seat in waiting if seat not in row.lying]:
            for seat in unseen:
                self.lay_down(seat)
            yield 0.25
        # With no points in sight there is nothing to dread, and nothing to give away.
        brisk = not (teaching or charges or self._sevens_matter(trick.cards))
        for seat in waiting:
            veiled = isinstance(table.panels[seat].faces[picked[seat]], Suit)
            yield 0.04 if brisk else self._suspense(seat, seat == waiting[-1]) * (1 + teaching)
            yield from self._turn(seat, picked[seat], cards[seat], veiled, brisk)
        table.state = replace(before, trick=trick)
        yield _LESSON if teaching else 0.15
        yield from self.take(TrickTaken(trick, charges), after)
        yield from self._refill(after)

    def _mark_moments(self, before: TableState, after: TableState) -> Script:
        """The crown shows who leads, which changes too often here for a headline each time."""
        yield from self._big_moments.clean_round(before, after)

    def _sevens_matter(self, cards: Sequence[Card]) -> bool:
        return not self.table.state.papayoo and any(card in PAPAYOOS for card in cards)

    def _suspense(self, seat: int, last: bool) -> float:
        """How long a card keeps everyone waiting, which goes only by what they can see."""
        table, state = self.table, self.table.state
        level = heat(table.middle.stake(state))
        if not can_follow(state, seat):
            return _THROWN
        if level >= Heat.WARM:
            table.plates[seat].actor.feel("nervous")
            table.lit = seat
        return _SUSPENSE[level] * (_LAST_CARD if last else 1)

    def _turn(
        self, seat: int, place: Place, card: Card, veiled: bool, brisk: bool = False
    ) -> Script:
        table, row, state = self.table, self.table.middle, self.table.state
        sprite, held, staked = row.lying[seat], row.taker(state), row.stake(state)
        table.panels[seat].put(place, None)
        table.panels[seat].playable = tuple(Place)
        sprite.card = card
        sprite.turn_up()
        self.sound.play("flip")
        yield 0 if brisk else 0.12
        if card in state.papayoos and state.rules.papayoo_points:
            yield from self._unmask(seat, sprite, veiled)
        row.count(seat, card, state)
        taker, stake, table.lit = row.taker(state), row.stake(state), None
        if brisk or taker is None:
            return
        if stake != staked:
            row.raised.fire()
            self.sound.count(stake / 70)
            if heat(stake) > max(heat(staked), Heat.MILD):
                hotter = heat(stake)
                table.effects.sparks(row.slot_of(taker).at, HEAT_COLOURS[hotter], 3 * hotter)
            if seat != taker and heat(stake - staked) >= Heat.WARM:
                table.plates[seat].actor.feel("smug")
        if held is not None and heat(stake) >= Heat.WARM:
            yield from self._sway(seat, card, held, taker)

    def _sway(self, seat: int, card: Card, held: int, taker: int) -> Script:
        """Make much of a dear trick that changes hands, or that very nearly does."""
        table, row = self.table, self.table.middle
        top = row.lying[taker].card
        table.plates[taker].actor.feel("nervous")
        if taker != held:
            table.plates[held].actor.feel("happy")
            table.plates[taker].jolt(1)
            self.sound.play("overtake")
            yield 0.3
        elif top and seat != taker and (card.suit, abs(card.rank - top.rank)) == (top.suit, 1):
            row.stamps[seat] = Tag(table.say("So close!"), Role.GOOD)
            table.plates[seat].actor.feel("smug")
            self.sound.play("duck")
            yield 0.3

    def _unmask(self, seat: int, sprite: CardSprite, veiled: bool) -> Script:
        """Hold the Papayoo up. One that was veiled surprises even its owner, and gets longer."""
        table, say, home = self.table, self.table.say, sprite.target
        sprite.glide(Pose(*table.layout.middle, HELD_UP if veiled else 1.3, -6), 0.26)
        self.sound.play("reveal" if veiled else "whoosh")
        if veiled:
            text = say("The Papayoo was hiding in {name}'s hand!", name=table.names[seat])
            face = portrait(table.plates[seat].player, 64, "ouch")
            table.shout = Message(text, None, Role.ACCENT, face)
            table.effects.sparks(table.layout.middle, Role.ACCENT, 24, speed=1100)
            for plate in table.plates:
                plate.actor.feel("ouch", delay=0.03 * plate.seat)
        yield 1.5 if veiled else 0.5
        table.shout = None
        sprite.glide(home, 0.1, easing=ease_in)
        yield 0.1
        self.sound.play("papayoo")
        table.effects.sparks(home.at, Role.POINTS, 10, speed=650)

    def _refill(self, after: TableState) -> Script:
        panels = self.table.panels
        self.table.lit = None
        if after.rules.moves_hands and any(map(any, after.faces)):
            self.sound.play("whoosh")
            for seat, panel in enumerate(panels):
                panel.receive(after.faces[seat], panels[seat - 1].spot.hand, _SLIDE)
            yield _SLIDE
        for panel, faces in zip(panels, after.faces, strict=True):
            panel.show(faces)

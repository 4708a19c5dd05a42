"""Plays a game of Showdown's events on its table."""

from collections.abc import Callable

from game.art.cards import Papayoo
from game.engine.audio.sound import Sound
from game.engine.motion import Pose, Script
from game.engine.theme import Role
from game.look.prices import Prices
from game.rules.cards import PAPAYOOS
from game.rules.places import Place
from game.session.viewers.events import HandsDealt, Picks, Play, Roll, Shuffled, TrickTaken
from game.session.viewers.feed import Feed, Update
from game.session.viewers.state import TableState
from game.table.card_sprite import CardSprite
from game.table.die import ROLL_SECONDS, RollingDie
from game.table.director import Director
from game.table.hud import Message
from game.table.scripts.big_moments import BigMoments
from game.table.showdown.reveal import Reveal
from game.table.showdown.view import ShowdownView
from game.text.commentary import rolled_text

_DEALING_SECONDS = 0.8


class ShowdownDirector(Director):
    table: ShowdownView

    def __init__(
        self, table: ShowdownView, feed: Feed, sound: Sound, teaching: Callable[[], bool]
    ) -> None:
        super().__init__(table, feed, sound)
        self.reveal, self._sound, self._teaching = Reveal(table, feed, sound), sound, teaching

    def call(self, seat: int) -> None:
        """Nobody is called by themselves: the scene shows who has yet to pick."""

    def _script(self, update: Update) -> Script:
        event, after = update
        match event:
            case Shuffled():
                yield from self._dealing.shuffle(after)
            case HandsDealt():
                yield from self._deal(after)
            case Roll() if after.tricks:
                yield from self._roll_late(event, after)
            case Roll():
                yield from self._rolling.roll(event, after)
            case Picks() if after.trick.cards:
                yield from self.reveal.lead(event.places[0], after)
            case Picks():
                yield from self.reveal.follow(event.places, after, self._teaching())
            case Play():  # once all the points are taken
                said = self.table.banner.message
                self.reveal.comment(Role.ACCENT)
                yield 0 if self.table.banner.message == said else 1
                for panel, faces in zip(self.table.panels, after.faces, strict=True):
                    panel.show(faces)
                self._sound.play("deal")
                yield 0.03
            case TrickTaken():
                self.reveal.reach(after)

    def _deal(self, after: TableState) -> Script:
        table = self.table
        for place in Place:
            for seat, panel in enumerate(table.panels):
                back = CardSprite(Pose(*table.layout.middle, 0.6))
                back.glide(panel.pose_of(place), 0.2)
                table.effects.release(back)
                panel.put(place, after.faces[seat][place])
                self._sound.play("deal")
                yield _DEALING_SECONDS / len(Place) / after.players
        table.piles.clear()
        table.lit = None
        self.reveal.reach(after)
        yield 0.3

    def _roll_late(self, event: Roll, after: TableState) -> Script:
        """Throw the die over the finished round, and have the Papayoo go for whoever took it."""
        table, before = self.table, self.table.state
        card, victim = after.papayoo, after.papayoo_taker
        assert card and victim is not None
        self._feed.throw_die()
        table.banner.show(Message(table.say("And now, the die! Who took a 7?"), fill=Role.ACCENT))
        self._sound.play("hold")
        for trick in before.tricks:
            if {*trick.cards} & {*PAPAYOOS}:
                table.plates[trick.taker].actor.feel("nervous", seconds=3)
        yield 1.4
        table.die = RollingDie(
            event.suit, table.plates[after.dealer].place.face, table.layout.middle
        )
        self._sound.play("die")
        yield ROLL_SECONDS + 0.5
        table.die = None
        table.banner.show(Message(rolled_text(table.say, after), event.suit, Role.ACCENT))
        sprite = CardSprite(Pose(*table.layout.middle), card, face_up=True)
        moments = BigMoments(table, self._feed, self._sound)
        papayoo = Papayoo(card, after.rules.papayoo_price)
        yield from moments.pounce(papayoo, sprite, victim, Prices(card, after.rules))
        self.reveal.reach(after)
        table.plates[victim].actor.feel("ouch", seconds=2.4)
        self._sound.play("pounce")
        yield from moments.gloat(papayoo, victim)
        yield from moments.clean_round(before, after)

"""What a page is told. `tools.page.types` writes these out for the page's type checker.

A field that has its default of None is left out. A card is its name, such as "H7".
"""

from typing import Literal

from msgspec import Struct

from game.session.viewers.cues import Mood


class _Part(Struct, kw_only=True, omit_defaults=True):
    pass


class Likeness(_Part):
    name: str
    character: str
    colour: str


class KnownPerson(Likeness):
    person: str


class SeatedPlayer(Likeness):
    note: str
    away: bool | None = None


class AidSwitch(_Part):
    aid: str
    on: bool
    name: str
    effect: str


class Term(_Part):
    key: str
    label: str
    choices: list[tuple[str, str]]
    value: str
    note: str


class RemotePanel(_Part):
    key: str
    title: str
    note: str
    buttons: list[str]
    extras: list[str]
    questions: dict[str, str]
    stars: tuple[int, int] | None = None


class Price(_Part):
    special: bool
    cost: int


class PlayedCard(_Part):
    seat: int
    name: str
    card: str
    takes: bool
    partner: bool


class LatestTrick(_Part):
    text: str
    plays: list[PlayedCard]


class RememberedCard(Likeness):
    card: str
    takes: bool


class RememberedTrick(_Part):
    title: str
    text: str
    plays: list[RememberedCard]


class SideRow(_Part):
    name: str
    colour: str
    total: int
    round: int | None = None
    place: int | None = None


class PlayerRow(SideRow, kw_only=True):
    character: str
    seat: int
    mine: bool


SeatMark = Literal["dealer", "lit", "bot", "away", "replaced"]


class SeatStatus(_Part):
    mood: Mood
    cards: int
    taken: list[str]
    marks: list[SeatMark]


BeatKind = Literal["shuffle", "deal", "pass", "exchange", "roll", "card", "sweep"]


class Beat(_Part):
    """The last event, for the page to act out."""

    id: str
    kind: BeatKind
    seat: int
    text: str  # for a screen reader
    sounds: list[str]
    heat: int  # how much it matters, from 0 to 4
    moods: list[tuple[int, Mood]]
    suit: str | None = None  # of the Papayoo that is rolled or taken
    points: int | None = None
    line: str | None = None  # what the seat's character says
    to: list[int] | None = None  # by seat, who gets its `count` cards
    count: int | None = None


class ShownReaction(_Part):
    seat: int
    number: int  # a page acts it out when this changes
    kind: str
    line: str
    text: str


class PodiumStep(_Part):
    place: int
    name: str
    score: int
    mood: Mood
    players: list[Likeness]


class CardsOut(_Part):
    cards: list[str]
    deck: list[str]


class CardsPassed(_Part):
    text: str
    cards: list[str]
    played: list[str]


class KnownVoids(Likeness):
    suits: dict[str, str]


class Reminders(_Part):
    out: CardsOut | None = None
    passed: CardsPassed | None = None
    voids: list[KnownVoids] | None = None
    tricks: list[RememberedTrick] | None = None


class OpenHand(_Part):
    seat: int
    cards: list[str]


class Advice(_Part):
    cards: list[str]
    text: str
    unasked: bool


class HeldPlace(_Part):
    """One of Showdown's four. It has a card, or only the suit of a veiled one, or neither."""

    label: str
    playable: bool
    card: str | None = None
    suit: str | None = None


class OfferedTwist(_Part):
    id: str
    name: str
    rule: str


class OnwardButton(_Part):
    label: str
    ready: bool


class _State(_Part, tag="state", kw_only=True):
    name: str | None = None  # with the next two, the likeness of the page's own player
    character: str | None = None
    colour: str | None = None
    afar: bool | None = None  # the page can't see a TV
    watching: bool | None = None
    dealt_in: str | None = None  # when a watcher who is in the party gets cards
    watchers: int | None = None
    may_leave: bool | None = None
    aids: list[AidSwitch] | None = None
    seconds_left: float | None = None
    remote: RemotePanel | None = None
    how: dict[str, str] | None = None  # the words of the rules that this table has changed
    seat_link: str | None = None

    def belongs_to(self, player: Likeness) -> None:
        self.name, self.character, self.colour = player.name, player.character, player.colour


class LobbyPage(_State, kw_only=True):
    """A page that holds no cards."""

    screen: Literal["who", "lobby"]
    status: str | None = None
    people: list[KnownPerson] | None = None
    colours: list[str] | None = None  # those that are free
    guessed: bool | None = None  # the page has yet to say who it is
    unnamed: bool | None = None
    company: list[SeatedPlayer] | None = None
    options: list[Term] | None = None
    house_options: list[Term] | None = None
    house_rules: list[str] | None = None
    sit: str | None = None  # the button that asks for a seat
    may_watch: bool | None = None


class _GameState(_State, kw_only=True):
    status: str
    house_rules: list[str]
    standings: list[PlayerRow | SideRow]
    beat: Beat | None = None
    reactions: list[ShownReaction] | None = None
    may_react: bool | None = None
    goal: str | None = None
    turn: str | None = None
    may_throw: bool | None = None
    winners: list[Likeness] | None = None
    prices: dict[str, Price] | None = None
    last_trick: LatestTrick | None = None


class TablePage(_GameState, kw_only=True):
    screen: Literal["table"]
    round: str
    seats: int
    around: list[SeatStatus]
    trick: list[PlayedCard]
    leader: int | None  # of the trick, once cards are being played
    stake: int
    heat: int
    papayoos: list[str]
    papayoo_points: int
    papayoo_status: str
    papayoo_out: bool
    points_out: str
    sides: str | None = None
    # A player's
    points: int | None = None
    total: int | None = None
    hand: list[str] | None = None
    received: list[str] | None = None
    open_hands: list[OpenHand] | None = None
    may_take_back: bool | None = None
    memory: Reminders | None = None
    timed_out: str | None = None
    # With a turn
    count: int | None = None
    legal: list[str] | None = None
    why_not: str | None = None
    may_hint: bool | None = None
    hint: Advice | None = None


class ShowdownPage(_GameState, kw_only=True):
    screen: Literal["showdown"]
    round: str
    notes: list[str]
    places: list[HeldPlace]  # left, right, top and bottom; a watcher has none
    lead: str | None = None
    picked: int | None = None  # the page's own place
    twists: list[OfferedTwist] | None = None  # for whoever is choosing one


class ScoresPage(_GameState, kw_only=True):
    screen: Literal["scores"]
    title: str
    podium: list[PodiumStep] | None = None
    story: str | None = None  # what has just happened
    onward: OnwardButton | None = None


class Welcome(_Part, tag="welcome"):
    secret: str
    heartbeat_ms: int
    table: str | None = None  # the code of the table that `open` has made


class RefusedReply(_Part, tag="refused"):
    why: str
    text: str


class Pong(_Part, tag="pong"):
    pass


GamePage = TablePage | ShowdownPage | ScoresPage
PageState = LobbyPage | GamePage
GameMessage = Welcome | RefusedReply | Pong | PageState

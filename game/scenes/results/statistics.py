"""Each player's statistics, and the past games, which open in the review."""

from functools import partial

from game.match.summary import Tally, tallies
from game.rules import Limit
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.figures import crown, face
from game.scenes.shared.notices import unreadable_text
from game.scenes.shared.questions import notice
from game.scenes.shared.scene import FormScene
from game.storage.history import History, PastGame
from game.table.characters import portrait
from game.ui.content import Label, figure, image, progress_bar
from game.ui.layout import CENTRE, PANEL, STAGE, START, STRETCH, STRIPE, Column, Grid, Node, Row
from game.ui.paging import Pages
from game.ui.pictures import icon
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import LIST_HEIGHT, Button, ListItem
from game.wording.terms import level_name, limit_text, player_name

_PER_PAGE = 8
_SECONDS_TO_SAVE = 1  # for a game that has only just ended
_PANEL_HEIGHT, _HEADING_HEIGHT, _BUTTON_WIDTH = 728, 50, 340
_FACE, _NAME_WIDTH, _FIGURE_WIDTH = 58, 380, 150
_PADDING = Gap.MEDIUM, 0


class StatisticsScene(FormScene):
    overlay = True
    first_focus = -1

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = History(context.store.games_folder)
        self._loaded = self._on_games = False
        self._games, self._tallies = Pages[PastGame]([], _PER_PAGE), Pages[Tally]([], _PER_PAGE)

    def enter(self) -> None:
        self.context.store.flush(_SECONDS_TO_SAVE)
        self._history.start()

    def close(self) -> None:
        self._history.stop()

    @property
    def still(self) -> bool:
        return self._loaded

    def update(self, dt: float) -> Route | None:
        if not self._loaded and self._history.progress == 1:
            games = self._history.games
            totals = tallies((game.summary for game in games), partial(player_name, self.say))
            self._games, self._tallies = Pages(games, _PER_PAGE), Pages(totals, _PER_PAGE)
            self._loaded = True
        return super().update(dt)

    def layout(self) -> Node:
        say, pages = self.say, self._games if self._on_games else self._tallies
        notes = [f"{pages.index + 1} / {pages.count}"] if pages.count > 1 else []
        if unreadable := self._history.unreadable:
            notes.append(say("Files that can't be read: {n}", n=unreadable))
        body = Column(
            self._content(),
            Label("  ·  ".join(notes), Size.CAPTION, Role.MUTED),
            gap=Gap.NONE,
            padding=(Gap.SMALL, Gap.SMALL),
            width=STAGE.w,
            height=_PANEL_HEIGHT,
            align=STRETCH,
            backing=PANEL,
        )
        button = partial(Button, width=_BUTTON_WIDTH)
        buttons = Row(
            button(say("Previous"), pages.previous) if pages.count > 1 else None,
            button(say("Next"), pages.next) if pages.count > 1 else None,
            button(
                say("Players") if self._on_games else say("Past games"), self._switch, key="list"
            ),
            button(say("Done"), routes.Back),
            gap=Gap.MEDIUM,
            even=True,
        )
        return self.page(say("Past games") if self._on_games else say("Statistics"), body, buttons)

    def _switch(self) -> None:
        self._on_games = not self._on_games

    def _content(self) -> Node:
        say, listing = self.say, partial(Column, gap=Gap.HAIR, justify=START, align=STRETCH, grow=1)
        if not self._loaded:
            return Column(progress_bar(self._history.progress), grow=1)
        if not self._history.games:
            words = Label(say("Finish a game, and it will show here."), Size.BUTTON)
            return Column(face("coco", 240), words, gap=Gap.LARGE, grow=1)
        if self._on_games:
            advice = Label(say("Choose a game to review it."), Size.CAPTION, Role.MUTED)
            games = Grid(*map(self._game_row, self._games.shown), gap=Gap.HAIR)
            return listing(Row(advice, height=_HEADING_HEIGHT), games)
        titles = say("Games"), say("Wins"), say("A round, against par")
        headings = (
            Label(text, Size.CAPTION, Role.MUTED, grow=1)
            for text in (*titles, say("Papayoos"), say("Clean rounds"))
        )
        top = Row(Node(), Node(), *headings, padding=_PADDING, height=_HEADING_HEIGHT)
        return listing(Grid(top, *map(self._tally_row, self._tallies.shown), gap=Gap.HAIR))

    def _tally_row(self, tally: Tally) -> Node:
        say, player, over = self.say, tally.player, round(tally.over_par / tally.rounds)
        name = level_name(say, player.level) if player.level else player_name(say, player)
        picture = icon("robot", 44, Role.MUTED) if player.level else portrait(player.character, 68)
        count = partial(figure, size=Size.BUTTON, colour=Role.TEXT, width=_FIGURE_WIDTH)
        colour = Role.TEXT if player.human else Role.MUTED
        return Row(
            image(picture, _FACE),
            Label(name, Size.NAME, colour, bold=True, align=START, width=_NAME_WIDTH),
            count(tally.games),
            count(tally.wins),
            count(f"{over:+}" if over else "0", colour=Role.POINTS if over > 0 else Role.GOOD),
            count(tally.papayoos),
            count(tally.clean_rounds),
            padding=_PADDING,
            height=LIST_HEIGHT,
            backing=STRIPE,
        )

    def _game_row(self, game: PastGame) -> Node:
        say, summary = self.say, game.summary
        winners = ", ".join(player_name(say, summary.players[n]) for n in summary.standings.leaders)
        faces = (face(player.character, _FACE) for player in summary.players)
        row = Row(
            Label(game.when.strftime(say("%Y-%m-%d %H:%M")), Size.CAPTION, Role.MUTED, align=START),
            Label(limit_text(say, Limit(rounds=len(summary.rounds))), Size.CAPTION, align=CENTRE),
            Row(*faces, gap=2, justify=START),
            crown(),
            Label(winners, Size.BODY, Role.ACCENT, bold=True, align=START, width=0, grow=1),
            gap=Gap.MEDIUM,
            padding=_PADDING,
            height=LIST_HEIGHT,
        )
        return ListItem(game.path.name, row, partial(self._review, game))

    def _review(self, past: PastGame) -> Route:
        try:
            game, players = past.replay()
            if not game.finished_rounds:
                raise ValueError("no round is finished")
        except (OSError, ValueError) as error:
            return notice(self.say, unreadable_text(self.say, past.path, error))
        return routes.Review(game, players)

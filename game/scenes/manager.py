"""Maps routes to scenes, and keeps the stack of one screen and its overlays."""

from collections.abc import Callable

from game.controls.actions import Action, Input
from game.rules import Phase
from game.scenes.context import Context
from game.scenes.dialog import DialogScene, notice
from game.scenes.overlays.claim import ClaimScene
from game.scenes.overlays.help import HelpScene
from game.scenes.overlays.last_trick import LastTrickScene
from game.scenes.overlays.pause import PauseScene
from game.scenes.overlays.players import PlayersScene
from game.scenes.overlays.review import ReviewScene
from game.scenes.overlays.settings import SettingsScene
from game.scenes.overlays.sheet import SheetScene
from game.scenes.overlays.statistics import StatisticsScene
from game.scenes.phone_link import PhoneLink
from game.scenes.scene import Route, Scene
from game.scenes.screens.attract import AttractScene
from game.scenes.screens.deal import DealScene
from game.scenes.screens.discard import DiscardScene
from game.scenes.screens.menu import MenuScene
from game.scenes.screens.play import PlayScene
from game.scenes.screens.podium import PodiumScene
from game.scenes.screens.score import ScoreScene
from game.scenes.screens.setup import SetupScene
from game.ui.canvas import Canvas
from game.ui.prompts import PromptBar

_SCENES: dict[Route, Callable[[Context], Scene]] = {
    Route.MENU: MenuScene,
    Route.SETUP: SetupScene,
    Route.DEAL: DealScene,
    Route.DISCARD: DiscardScene,
    Route.PLAY: PlayScene,
    Route.SCORE: ScoreScene,
    Route.PODIUM: PodiumScene,
    Route.PAUSE: PauseScene,
    Route.HELP: HelpScene,
    Route.SETTINGS: SettingsScene,
    Route.SHEET: SheetScene,
    Route.LAST_TRICK: LastTrickScene,
    Route.PLAYERS: PlayersScene,
    Route.CLAIM: ClaimScene,
    Route.REVIEW: ReviewScene,
    Route.STATISTICS: StatisticsScene,
    Route.ATTRACT: AttractScene,
}
_PHASE_ROUTES = {Phase.DISCARD: Route.DISCARD, Phase.PLAY: Route.PLAY}


class SceneManager:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.stack: list[Scene] = [MenuScene(context)]
        self.prompt_bar = PromptBar(context.controls)
        self.running = True
        self._phones = PhoneLink(context)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def go(self, destination: Route | Scene) -> None:
        if destination is Route.QUIT:
            self.running = False
        elif destination is Route.BACK:
            self.stack.pop().close()
        elif destination is Route.REWORD:
            self.stack[:-1] = [type(scene)(self.context) for scene in self.stack[:-1]]
        elif destination is Route.TABLE:
            self.go(_PHASE_ROUTES.get(self.context.sitting.match.game.phase, Route.SCORE))
        elif isinstance(destination, Route):
            self.go(_SCENES[destination](self.context))
        elif destination.overlay:
            self.scene.cover()
            self.stack.append(destination)
        else:
            self.close()
            self.stack = [destination]
        self.prompt_bar.places.clear()

    def close(self) -> None:
        for scene in self.stack:
            scene.close()

    def handle(self, event: Input) -> None:
        if event.action is Action.POINT:
            self.prompt_bar.pointer = event.pos
        elif event.action is Action.PRESS and (action := self.prompt_bar.action_at(event.pos)):
            event = Input(event.device, action)
        self.scene.handle(event)
        self._follow()

    def update(self, dt: float) -> None:
        messages = self.context.store.messages
        if messages and not isinstance(self.scene, DialogScene):
            self.go(notice(self.context, messages.popleft()))
        self._phones.listen(self.scene)
        self.scene.update(dt)
        self._follow()
        self._phones.publish(self.scene)

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        if scene.overlay:
            canvas.frosted(self.stack[1], lambda: self.stack[0].draw_under_overlay(canvas))
        scene.draw(canvas)
        style = self.context.controls.style(scene.prompt_device)
        self.prompt_bar.draw(canvas, scene.prompts(), style, scene.prompts_in_column)

    def _follow(self) -> None:
        destination, self.scene.destination = self.scene.destination, None
        if destination:
            self.go(destination)

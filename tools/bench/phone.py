"""Time a phone's tap to the TV, and a reload back into its seat: python -m tools.bench.phone

A real page in Chromium plays against the game, which runs at 1080p on its own clock, on loopback.
"""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import Page

from game.match.players import fruit, with_three_bots
from game.match.scenario import Scenario
from game.modes.classic import ClassicMode
from game.net.local.addresses import LOOPBACK
from game.scenes import routes
from tools.bench.browser import phone_page
from tools.bench.stage import headless_app

_TAPS = 30
_NOTE_TOUCHES = "addEventListener('touchend', () => { window.touched = Date.now(); }, true)"


def _play(url: str) -> tuple[list[float], list[float]]:
    """When each card was tapped, and how long each reload took."""
    taps: list[float] = []
    reloads: list[float] = []
    with phone_page() as page:
        page.add_init_script(_NOTE_TOUCHES)
        page.goto(url)
        while len(taps) < _TAPS:
            page.wait_for_selector(".my-turn, #onward:enabled:visible", timeout=90_000)
            if page.is_visible(".my-turn") and page.is_visible("#papayoo img"):
                start = time.monotonic()
                page.reload()
                page.wait_for_selector(".my-turn #hand .card")
                reloads.append(time.monotonic() - start)
                for _ in range(2):
                    page.tap("#hand .card:not(.barred)")
                taps.append(page.evaluate("window.touched") / 1000)
            else:
                _get_on(page)
            page.wait_for_selector(".my-turn", state="detached")
    return taps, reloads


def _get_on(page: Page) -> None:
    if page.is_visible(".my-turn"):
        page.tap("#hint")
        page.tap("#act")
    else:
        page.tap("#onward")
        page.wait_for_selector("#onward", state="hidden")


def main() -> None:
    with headless_app() as app, ThreadPoolExecutor(1) as thread:
        context, shown = app.context, []
        context.settings.speed = "turbo"
        context.put_setting("autoplay", False)  # or a forced card would go between two taps
        room = context.local_table
        room.open(LOOPBACK)
        phone = thread.submit(_play, f"{room.url}/#{room.phones.code}")
        while not room.phones and not phone.done():
            app.frame()
        scenario = Scenario(with_three_bots(fruit("mango")))
        app.manager.go(routes.Start(ClassicMode(scenario, dict(enumerate(room.phones)))))
        table = context.live.table
        while not phone.done():
            before = len(table.middle.sprites)
            app.frame()
            if len(table.middle.sprites) > before:
                shown.append(time.time())
        taps, reloads = phone.result()
    delays = [min(moment for moment in shown if moment > tap) - tap for tap in taps]
    for name, seconds in (("tap to TV", delays), ("reload to seat", reloads)):
        median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{name}: median {median:.0f} ms, worst {worst:.0f} ms, of {len(seconds)}")


if __name__ == "__main__":
    main()

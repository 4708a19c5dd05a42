"""How a bot chooses between tables: for someone who has left, in the demo, and in the benchmark."""

from collections.abc import Callable

from game.modes.run.run import MOST_CHARMS, Run

# The charms that are worth something to a bot, best first. It uses no power, wager or glimpse.
RANKING = (
    *("glass-cannon", "vampire", "cactus", "piggy-bank", "padlock", "machete", "gift-wrap"),
    *("combo", "powder-keg", "hot-spring", "slingshot", "limbo", "anchor", "bait", "poison-pen"),
    *("lucky-seven", "slow-fuse", "cannon", "trophy", "helmet", "firecracker", "hot-temper"),
    *("pickpocket", "sweet-revenge", "coconut", "care-package", "oven-glove", "crystal-ball"),
)


def ranked(charm: str) -> float:
    return -RANKING.index(charm) if charm in RANKING else -len(RANKING)


def with_bot_pick(run: Run, hand: int, worth: Callable[[str], float] = ranked) -> Run:
    """The run once a hand has taken the best charm on offer, unless it holds five better ones."""
    best, held = max(run.offer(hand), key=worth), run.charms[hand]
    if len(held) < MOST_CHARMS:
        return run.with_pick(hand, best)
    worst = min(held, key=worth)
    if worth(best) > worth(worst):
        return run.with_pick(hand, best, worst)
    return run.with_pick(hand, None)


def bot_branch(run: Run) -> int:
    """The richer table while it has two thirds of its starting health, or else the safer one."""
    return len(run.road[run.stop]) - 1 if 3 * run.health >= 2 * run.starting_health else 0

"""The bot protocol (docs/formats.md): a position per line in, an answer per line out."""

import json
import sys

from game.ai import Bot, make_bot
from game.headless.position import read_position
from game.schema import parsed


def serve_bot(level: str, seed: int | None) -> None:
    """Answer every line of standard input, until it ends."""
    bot = make_bot(level, seed)
    # Bytes, so that a line of broken UTF-8 spoils only itself.
    for line in sys.stdin.buffer:
        print(json.dumps(answer(bot, line)), flush=True)


def answer(bot: Bot, line: bytes) -> dict[str, object]:
    try:
        view = read_position(parsed(line))
    except ValueError as error:
        return {"error": str(error)}
    return {"cards": [str(card) for card in bot.choose(view)]}

"""Trains the hard and expert bots. Workers share one set of weights, without locks."""

import tools.train.one_core  # noqa: F401  # isort: skip

import argparse
import multiprocessing
import sys
import time
from pathlib import Path

import torch

from game.assets import ASSETS
from tools.train.model import export, keep, new_parameters
from tools.train.worker import work

HARD_AFTER_ROUNDS = 100_000

_SECONDS_BETWEEN_CHECKPOINTS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9_000_000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ASSETS / "bots")
    parser.add_argument("--checkpoint", type=Path, default=Path("build/training.pt"))
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    parameters, before = new_parameters(), 0
    if options.checkpoint.exists():
        parameters, before = torch.load(options.checkpoint)
        print(f"Going on from {options.checkpoint}; delete it to start afresh.")
    for folder in (options.out, options.checkpoint.parent):
        folder.mkdir(parents=True, exist_ok=True)
    for values in parameters.values():
        values.share_memory_()
    context = multiprocessing.get_context("spawn")
    played = context.Value("q", before)
    workers = [
        context.Process(
            target=work,
            args=(parameters, played, options.rounds, [options.seed, number, before]),
            daemon=True,
        )
        for number in range(options.workers)
    ]
    for worker in workers:
        worker.start()
    start, hard_kept = time.monotonic(), before >= HARD_AFTER_ROUNDS
    while any(worker.is_alive() for worker in workers):
        time.sleep(_SECONDS_BETWEEN_CHECKPOINTS)
        rounds = played.value
        if not hard_kept and rounds >= HARD_AFTER_ROUNDS:
            export(parameters, options.out / "hard.npz")
            hard_kept = True
        keep((parameters, rounds), options.checkpoint)
        print(f"{rounds:,} rounds, {time.monotonic() - start:.0f} s", flush=True)
    if any(worker.exitcode for worker in workers):
        sys.exit("A worker failed. Run the command again to go on from the checkpoint.")
    export(parameters, options.out / "expert.npz")


if __name__ == "__main__":
    main()

"""Self-play training. Workers share one set of weights, and each plays and learns by itself."""

import os

# One core for each worker. This must come before numpy and PyTorch are loaded.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import multiprocessing
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

from game.ai.batch import dealt
from game.ai.network import Weights
from game.assets import ASSETS
from tools.train.model import Parameters, export, new_parameters, policy_of
from tools.train.ppo import update
from tools.train.selfplay import play

HARD_AFTER_ROUNDS = 60_000

_TABLES = (3, 4, 4, 4, 5, 6, 6, 7, 8, 8, 8)
_ROUNDS_PER_BATCH, _BATCHES = 512, 3
_RATE, _CURIOSITY = 1.2e-3, 0.035


def _age_of_elder(index: int) -> float:
    return 20_000 * 1.5**index


def work(parameters: Parameters, played: Any, options: argparse.Namespace, worker: int) -> None:
    torch.set_flush_denormal(True)
    rng = np.random.default_rng([options.seed, worker])
    optimiser = torch.optim.Adam(parameters.values(), betas=(0.9, 0.99), fused=True)
    elders: list[Weights] = []
    # A checkpoint keeps no older selves, so the hard bot stands in for them.
    while played.value > max(2 * HARD_AFTER_ROUNDS, _age_of_elder(len(elders))):
        elders.append(
            {k: w.astype(np.float32) for k, w in np.load(options.out / "hard.npz").items()}
        )
    while (progress := played.value / options.rounds) < 1:
        if played.value > _age_of_elder(len(elders)):
            elders.append(policy_of(parameters))
        steps = []
        for index, players in enumerate(rng.choice(_TABLES, _BATCHES)):
            offset = 1 if rng.random() < 0.85 else int(rng.integers(players))
            elder = elders[rng.integers(len(elders))] if elders and index == 0 else None
            steps += play(
                dealt(_ROUNDS_PER_BATCH, int(players), offset, rng), parameters, elder, rng
            )
        played.value += _ROUNDS_PER_BATCH * _BATCHES
        optimiser.param_groups[0]["lr"] = _RATE * (1 - progress)
        updates = round(24 - 14 * min(1, progress * 4))  # fewer and larger as the gains get finer
        for part in np.array_split(rng.permutation(len(steps)), updates):
            update(parameters, optimiser, [steps[i] for i in part], _CURIOSITY * (1.1 - progress))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2_700_000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ASSETS / "bots")
    parser.add_argument("--checkpoint", type=Path, default=Path("build/training.pt"))
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    parameters, played = new_parameters(), multiprocessing.Value("q", 0)
    if options.checkpoint.exists():
        stored, played.value = torch.load(options.checkpoint)
        for name, values in parameters.items():
            values.data.copy_(stored[name])
        print(f"Going on from {options.checkpoint}; delete it to start afresh.")
    for folder in (options.out, options.checkpoint.parent):
        folder.mkdir(parents=True, exist_ok=True)
    workers = [
        multiprocessing.Process(target=work, args=(parameters, played, options, n), daemon=True)
        for n in range(options.workers)
    ]
    for worker in workers:
        worker.start()
    start, hard_kept = time.monotonic(), played.value >= HARD_AFTER_ROUNDS
    while any(worker.is_alive() for worker in workers):
        time.sleep(5)
        if not hard_kept and played.value >= HARD_AFTER_ROUNDS:
            export(parameters, options.out / "hard.npz")
            hard_kept = True
        torch.save((parameters, played.value), options.checkpoint)
        export(parameters, options.out / "expert.npz")
        print(f"{played.value:,} rounds, {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()

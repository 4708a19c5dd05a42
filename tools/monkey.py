"""Set the tests' monkey loose for a long run: python -m tools.monkey [EVENTS] [FIRST_SEED]"""

import os
import subprocess
import sys

_EVENTS_PER_SEED = 20_000


def main(events: int = 1_000_000, first_seed: int = 100) -> int:
    settings = {
        "MONKEY_EVENTS": _EVENTS_PER_SEED,
        "MONKEY_RUNS": -(-events // _EVENTS_PER_SEED),
        "MONKEY_FIRST_SEED": first_seed,
    }
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    command = "-m pytest tests/test_monkey.py --numprocesses=auto --tb=short -rP"
    return subprocess.call([sys.executable, *command.split()], env=environment)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

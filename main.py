"""Start Papayoo from a checkout or a packaged executable."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())

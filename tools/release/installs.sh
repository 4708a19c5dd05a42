#!/usr/bin/env bash
# Checks that a wheel, and an install from git, each play once their checkout is gone.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone --quiet . "$scratch/checkout"
python -m pip wheel --quiet --no-deps --wheel-dir "$scratch" "$scratch/checkout"
for kind in wheel git; do python -m venv "$scratch/$kind"; done
"$scratch/wheel/bin/pip" install --quiet "$scratch"/papayoo-*.whl
"$scratch/git/bin/pip" install --quiet "git+file://$scratch/checkout"
rm -rf "$scratch/checkout"
for kind in wheel git; do python -m tools.release.smoke "$scratch/$kind/bin/papayoo"; done

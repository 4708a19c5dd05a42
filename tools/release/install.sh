#!/bin/sh
# Adds Papayoo to this user's applications menu. The game also runs without it, from this folder.
set -eu
here=$(dirname "$0")
share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/Papayoo

install -D -m 755 "$here/Papayoo" "$program"
install -D -m 644 "$here/papayoo.svg" "$share/icons/hicolor/scalable/apps/papayoo.svg"
mkdir -p "$share/applications"
{
    grep -v '^Exec=' "$here/papayoo.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$share/applications/papayoo.desktop"
echo "Papayoo is now in your applications menu."

#!/bin/sh
# Starts Card Parlor on Linux and, through "Card Parlor.command", on macOS.

script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
case $script in
    */*) folder=${script%/*} ;;
    *) folder=. ;;
esac

# After a double-click there is no terminal, so use whatever dialog the desktop has.
fail() {
    printf '%s\n' "$1" >&2
    if [ ! -t 2 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
        if command -v zenity >/dev/null; then
            zenity --error --no-markup --title="Card Parlor" --text="$1"
        elif command -v kdialog >/dev/null; then
            kdialog --title "Card Parlor" --error "$1"
        elif command -v notify-send >/dev/null; then
            notify-send --urgency=critical "Card Parlor" "$1"
        elif command -v xmessage >/dev/null; then
            xmessage -center -title "Card Parlor" -default okay "$1"
        fi
    fi
    exit 1
}

[ -f "$folder/main.py" ] ||
    fail "This file must stay beside main.py. Unpack the whole download and start it from there."

# Exits with 0 if this Python will do, and with 3 if all that it lacks is Tk.
probe='
import sys
if sys.version_info < (3, 10): sys.exit(1)
try: import _tkinter
except ImportError: sys.exit(3)'

without_tk=
for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11 python3.10; do
    command -v "$python" >/dev/null || continue
    "$python" -c "$probe" 2>/dev/null
    case $? in
        0) exec "$python" "$folder/main.py" "$@" ;;
        3) without_tk=${without_tk:-$python} ;;
    esac
done

if [ -z "$without_tk" ]; then
    fail "Card Parlor needs Python 3.10 or later, with Tk. Install it and start Card Parlor again.

Debian, Ubuntu: sudo apt install python3 python3-tk python3-venv
Fedora: sudo dnf install python3 python3-tkinter
Arch: sudo pacman -S python tk
macOS: https://www.python.org/downloads/"
fi

# Terminal commands need no Tk.
if [ $# -gt 0 ] && [ ! -f "$1" ]; then
    exec "$without_tk" "$folder/main.py" "$@"
fi
fail "$(cd "$folder" && "$without_tk" -c '
import sys
from app.launch.advice import missing_tk
sys.argv[0] = "main.py"
print(missing_tk())')"

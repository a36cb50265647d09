#!/bin/sh
# Starts Card Parlor on macOS, where Finder runs a .command file on a double-click.

# Where python.org's installer and Homebrew put Python, in case the PATH doesn't say.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:$PATH:/usr/local/bin"
exec /bin/sh "${0%.command}.sh" "$@"

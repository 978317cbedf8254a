#!/bin/sh
# A double click opens Reditum in the browser.
cd "$(dirname "$0")" || exit 1
for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" run.py web "$@"
  fi
done
echo "Reditum needs Python 3.11 or newer. Install it, and double-click this file again:"
echo "Reditum braucht Python 3.11 oder neuer. Installiere es und starte diese Datei noch einmal:"
echo "https://www.python.org/downloads/"
exit 1

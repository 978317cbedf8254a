#!/bin/sh
# A double click opens Reditum in the browser, and lets phones in the same Wi-Fi join.
exec "$(dirname "$0")/start-macos.command" --lan

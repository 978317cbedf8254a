"""Which language the computer is set to."""

import os
import sys

from referee.words.catalogue import FALLBACK, languages


def system_language() -> str:
    """The locale's language if we speak it, and English otherwise."""
    code = _locale_name().lower().replace("-", "_").split(".")[0].split("_")[0]
    return code if code in languages() else FALLBACK


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""

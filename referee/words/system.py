"""Which language and country the computer is set to.

`LC_ALL` and the variable for the matter at hand come first. The setting of Windows or macOS
outranks `LANG`, which editors' terminals set to `en_US` wherever they run.
"""

import os
import re
import sys

from referee.words.catalogue import FALLBACK, languages

_COUNTRY = re.compile(r"(?:@rg=|[_-])([a-z]{2})(?:zzzz|\b)(?!.*@rg=)", re.IGNORECASE)
"""As in `en_US.UTF-8` or `zh-Hans-US`; macOS appends a region that differs, as `@rg=dezzzz`."""


def system_language() -> str:
    """The first of the user's languages that we speak, and English otherwise."""
    name = _variable("LC_ALL", "LC_MESSAGES") or _language_setting() or _variable("LANG")
    names = [name]
    # As in gettext, the plain C locale switches the list of preferred languages off.
    if sys.platform not in ("win32", "darwin") and name not in ("C", "POSIX"):
        names = [*_variable("LANGUAGE").split(":"), name]
    codes = (re.split(r"[-_.@]", name.lower())[0] for name in names)
    return next((code for code in codes if code in languages()), FALLBACK)


def system_country() -> str:
    """Two capitals, such as `US`; empty where the settings name no country."""
    name = _variable("LC_ALL", "LC_PAPER") or _region_setting()
    found = _COUNTRY.search(name or f"{_variable('LANG')} {_variable('LANGUAGE')}")
    return found[1].upper() if found else ""


def _variable(*names: str) -> str:
    return next(filter(None, map(os.environ.get, names)), "")


def _language_setting() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return _macos_default("AppleLanguages")


def _region_setting() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return _macos_default("AppleLocale")


def _macos_default(key: str) -> str:
    """The value of a global setting, or the first of a list; empty on other systems."""
    if sys.platform != "darwin":
        return ""
    import subprocess

    command = ["/usr/bin/defaults", "read", "-g", key]
    found = re.search(r"[\w@=-]+", subprocess.run(command, capture_output=True, text=True).stdout)
    return found[0] if found else ""

"""Line icons on a grid of 24."""

from functools import lru_cache

from htpy import path, svg
from markupsafe import Markup

_OUTLINES = {
    "ask": "M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.6-2 3.2M12 19.5v.1",
    "back": "M15 5l-7 7 7 7",
    "bot": "M5 9h14v11H5zM12 9V4M9 13v1M15 13v1M2 13v3M22 13v3",
    "catch-up": "M4 5l8 7-8 7M13 5l8 7-8 7",
    "close": "M6 6l12 12M18 6L6 18",
    "done": "M4 13l5 5L20 6",
    "flag": "M5 21V4h14l-3 4 3 4H5",
    "forward": "M9 5l7 7-7 7",
    "graph": "M4 4v16h16M7 15l4-5 3 3 6-7",
    "hint": "M9 17c0-3-3-3-3-8a6 6 0 0 1 12 0c0 5-3 5-3 8zM10 21h4",
    "home": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "language": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "move": "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
    "new": "M12 5v14M5 12h14",
    "odds": "M19 5L5 19M7 5a2 2 0 1 0 .01 0M17 15a2 2 0 1 0 .01 0",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "phone": "M9 2h6q3 0 3 3v14q0 3-3 3H9q-3 0-3-3V5q0-3 3-3zM11 5h2M6 17h12",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
    "scores": "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
    "story": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "swords": "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
}


@lru_cache
def icon(name: str, label: str | None = None) -> Markup:
    """Without a label, a screen reader skips it."""
    meaning = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return Markup(svg(".icon", meaning, viewBox="0 0 24 24")[path(d=_OUTLINES[name])])

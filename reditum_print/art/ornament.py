"""Old names, until their last users have moved to `Artist` and `drawing.type`."""

from reditum_print.art.artist import Artist
from reditum_print.drawing.type import caption, fit_name, name_height

__all__ = ["banner", "caption", "die", "fit_name", "name_height", "pips", "plaque"]

banner, die, pips, plaque = Artist.banner, Artist.die, Artist.pips, Artist.plaque

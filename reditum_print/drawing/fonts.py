"""Old names, until their last users have moved to `type`."""

from reditum_print.drawing.type import Unprintable, drawn_in, font, typeset

__all__ = ["Unprintable", "drawn_in", "font", "typeset"]

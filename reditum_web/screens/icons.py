from reditum_web.screens.widgets import icon

__all__ = ["icon"]

"""One table with its screens: the open game, the devices, the boards on offer and the jobs."""

from reditum_web.room.room import Device, Network, Room

__all__ = ["Device", "Network", "Room"]

"""Phones take and leave seats, and so do bots."""

from reditum_web.room.room import News
from reditum_web.screens.visit import Visit
from referee.record.header import BOT_LEVELS


def sit(visit: Visit) -> None:
    table, device, seat = visit.room, visit.device, visit.seat()
    if table.seat_of(device) == seat:
        return
    visit.require(not device.is_host and not table.seat_of(device), "has-seat")
    visit.require(device.name, "no-cookies")
    visit.require(seat not in (*table.seats, *visit.game.header.bots), "taken", seat=seat)
    table.seat(seat, device)
    table.changed(News("sat", {"seat": seat}))


def stand(visit: Visit) -> None:
    seat = _own_or_hosted(visit)
    visit.room.seat(seat, None)
    visit.room.changed(News("stood", {"seat": seat}))


def seat_bot(visit: Visit) -> None:
    """Without a level, the bot gives the seat back."""
    seat, level = _own_or_hosted(visit), visit.one_of("level", ("", *BOT_LEVELS))
    header = visit.game.header
    visit.require(not level or set(header.seats) - {seat, *header.bots}, "no-person")
    visit.game.seat_bot(seat, level or None)
    visit.room.changed(News("bot" if level else "person", {"seat": seat}))
    visit.room.seat(seat, None)


def _own_or_hosted(visit: Visit) -> str:
    seat = visit.seat()
    visit.require(visit.device.is_host or visit.room.seat_of(visit.device) == seat, "host-only")
    return seat

"""The port that the server listens on, and the addresses at which phones may reach it."""

import errno
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from referee.errors import Problem

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_IDLE_SECONDS = 30
_IS_MACOS = sys.platform == "darwin"
_ELSEWHERE = ("192.0.2.1", 9)
"""Reserved for documentation (RFC 5737), so only the default route leads there."""
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp)|vpn|wireguard|tailscale", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr)|virtual|vmware|vmnet|vbox|wsl", re.IGNORECASE)


def open_port(port: int, lan: bool) -> socket.socket:
    """Listen on every address with `lan`, and else on loopback alone."""
    address, other = (EVERYWHERE, LOOPBACK) if lan else (LOOPBACK, EVERYWHERE)
    try:
        # macOS refuses a port only to a second socket on the very same address.
        if port and _IS_MACOS:
            _bound(other, port).close()
        listener = _bound(address, port)
        _notice_lost_peers(listener)
        listener.listen()
    except OSError as error:
        cause = "in-use" if error.errno == errno.EADDRINUSE else "refused"
        raise Problem(f"web.port.{cause}", port=port, detail=error.strerror) from error
    return listener


def _notice_lost_peers(listener: socket.socket) -> None:
    """A phone that connects and leaves the network would count against the limit for ever."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if sys.platform == "darwin":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPALIVE, _IDLE_SECONDS)
    else:
        with suppress(OSError):  # Not every Windows takes this, and then probes after two hours.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _IDLE_SECONDS)


def _bound(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        # A killed server's connections would block the port for a minute.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener


def lan_addresses() -> dict[str, str]:
    """Each address with its adapter's name, the likeliest first.

    That is the default route's, unless a VPN has taken that over; then a home network's.
    """
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    routed = default_route_address()

    def unlikeliness(ip: str) -> tuple[bool, ...]:
        return (
            bool(_VPN.search(found[ip])),
            ip != routed,
            bool(_VIRTUAL.search(found[ip])),
            not ip.startswith("192.168."),
            IPv4Address(ip).is_global,
        )

    return {ip: found[ip] for ip in sorted(found, key=unlikeliness)}


def default_route_address() -> str | None:
    """Connecting a UDP socket only looks the route up: no packet is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None

"""The addresses at which phones may reach this machine."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
_ELSEWHERE = ("192.0.2.1", 9)
"""Reserved for documentation (RFC 5737), so only the default route leads there."""
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp)|vpn|wireguard|tailscale", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr)|virtual|vmware|vmnet|vbox|wsl", re.IGNORECASE)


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

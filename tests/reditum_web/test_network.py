"""`--lan` on adapters that the tests make up. Every socket is on loopback."""

import asyncio
import errno
import io
import re
import socket
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace
from unittest.mock import MagicMock
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno

from reditum_web.commands import main
from reditum_web.commands import serve as command
from reditum_web.server import network
from reditum_web.server.network import LOOPBACK, default_route_address, lan_addresses, open_port
from reditum_web.server.serving import Server
from referee.errors import Problem
from tests.reditum_web.serving import Client, running, text_of

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "192.168.9.1",
    "wg0": "10.8.0.2",
    "eth1": "192.168.56.1",
    "wlan0": "10.0.0.7",
    "eth2": "169.254.3.4",
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """What the machine seems to have; a test may change it."""
    present = dict(ADAPTERS)

    def get_adapters():
        six = SimpleNamespace(ip=("::1", 0, 0))
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), six])
            for name, ip in present.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    monkeypatch.setattr(network, "default_route_address", lambda: "10.0.0.7")
    monkeypatch.setattr(network, "EVERYWHERE", LOOPBACK)
    return present


@pytest.fixture
def started(monkeypatch, servers):
    """Runs the command until it serves, leaves it serving, and gives what it printed."""

    class Lasting(Server):
        def run(self, sockets):
            listener = servers.enter_context(sockets[0].dup())
            servers.enter_context(running(self, lambda: Server.run(self, [listener])))

    def start(*options, encoding="utf-8"):
        output = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        with monkeypatch.context() as patch:
            patch.setattr(command, "Server", Lasting)
            patch.setattr(sys, "stdout", output)
            assert main([*options, "--port", "0", "--no-browser"]) == 0
        output.seek(0)
        return output.read()

    return start


def addresses_in(text):
    return re.findall(r"http://[\w.:/]+", text)


def phone_at(address):
    """It connects on loopback, and names the address as a phone would."""
    host = urlsplit(address).netloc
    return Client(address, Host=host, Origin=f"http://{host}")


def squares_in(printed):
    """The rows of the printed code, with 1 for a dark square."""
    if "##" in printed:
        lines = re.findall(r"(?m)^[ #]*#[ #]*$", printed)
        return [[int(sign == "#") for sign in line[::2]] for line in lines]
    lines = re.findall(r"(?m)^[ ▀▄█]*[▀▄█][ ▀▄█]*$", printed)
    rows = ([int(sign in dark) for sign in line] for line in lines for dark in ("▀█", "▄█"))
    return [row for row in rows if any(row)]


@pytest.mark.parametrize(
    ("routed", "order"),
    [
        ("10.0.0.7", "wlan0 eth1 docker0 wg0"),
        ("192.168.9.1", "docker0 eth1 wlan0 wg0"),
        ("10.8.0.2", "eth1 wlan0 docker0 wg0"),
        (None, "eth1 wlan0 docker0 wg0"),
    ],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpns(monkeypatch, routed, order):
    monkeypatch.setattr(network, "default_route_address", lambda: routed)
    assert [*lan_addresses().values()] == order.split()


def test_the_route_is_looked_up_without_sending_anything(monkeypatch):
    fake = MagicMock()
    probe = fake.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("10.0.0.7", 50000)
    fake.socket.return_value.__exit__.return_value = False
    monkeypatch.setattr(network, "socket", fake)
    assert default_route_address() == "10.0.0.7"
    fake.socket.assert_called_once_with(fake.AF_INET, fake.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
    probe.connect.side_effect = OSError(errno.ENETUNREACH, "no route")
    assert default_route_address() is None


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_printed_code_holds_the_first_address_and_a_phone_joins_there(started, encoding):
    printed = started("--lan", encoding=encoding)
    _, *offered = addresses_in(printed)
    hosts = [urlsplit(address).hostname for address in offered]
    assert hosts == ["10.0.0.7", "192.168.56.1", "192.168.9.1", "10.8.0.2"]
    code = segno.make(offered[0], error="l").matrix
    assert squares_in(printed) == [[0] * 3 + [*row] + [0] * 3 for row in code]
    assert all(word in printed for word in ("(wlan0)", "firewall", "VPN", "guest network"))
    for address in offered:
        assert "You have joined" in phone_at(address).view()["parts"]["home"]


def test_the_code_is_black_on_white_whatever_the_terminals_colours(started, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    lines = [line for line in started("--lan").splitlines() if "█" in line]
    assert len(lines) > 10
    # The second is for Windows' old console, which has 16 colours.
    black_on_white = ("\x1b[38;2;0;0;0;48;2;255;255;255m", "\x1b[30;107m")
    assert all(line.startswith(black_on_white) for line in lines)


def test_the_shared_screen_shows_a_code_for_each_address_and_follows_the_network(started, adapters):
    own, first, *_ = addresses_in(started("--lan"))
    host = Client(own)
    dialog = host.dialog("join")["dialog"]
    assert addresses_in(text_of(dialog)) == [first]
    assert segno.make_qr(first).svg_inline(omitsize=True) in dialog
    assert own.replace(LOOPBACK, "10.0.0.7") in host.dialog("join", shared=1)["dialog"]
    adapters["hotspot"] = "172.20.10.2"
    (later,) = addresses_in(text_of(host.dialog("join", ip="172.20.10.2")["dialog"]))
    assert later == first.replace("10.0.0.7", "172.20.10.2")
    assert phone_at(later).view()["screen"] == "home"
    assert "Phones that have joined: 1" in host.dialog("join")["dialog"]


def test_with_no_network_it_says_so(started, adapters):
    adapters.clear()
    printed = started("--lan")
    assert "in no network" in printed
    assert "in no network" in Client(*addresses_in(printed)).dialog("join")["dialog"]


def test_without_lan_the_machines_addresses_are_neither_shown_nor_answered(started):
    (own,) = addresses_in(printed := started())
    assert own in printed.splitlines()
    assert "reditum-web --lan" in Client(own).dialog("join")["dialog"]
    assert Client(own).request("GET", "", Host="10.0.0.7", Origin=None).status == 421


@pytest.mark.parametrize(("lan", "address"), [(False, LOOPBACK), (True, "everywhere")])
def test_only_lan_listens_beyond_loopback(monkeypatch, lan, address):
    monkeypatch.setattr(network, "EVERYWHERE", "everywhere")
    monkeypatch.setattr(network, "socket", MagicMock())
    open_port(0, lan).bind.assert_called_once_with((address, 0))


def test_a_port_in_use_gets_a_clear_message(capsys):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(("first", "lan"), [(LOOPBACK, True), ("everywhere", False)])
def test_macos_refuses_a_second_server_on_the_other_address(monkeypatch, first, lan):
    def bind_as_macos(address):
        if address == (first, 8642):
            raise OSError(errno.EADDRINUSE, "in use")

    fake = MagicMock()
    fake.socket.return_value.bind = bind_as_macos
    monkeypatch.setattr(network, "socket", fake)
    monkeypatch.setattr(network, "EVERYWHERE", "everywhere")
    monkeypatch.setattr(network, "_IS_MACOS", True)
    with pytest.raises(Problem) as refusal:
        open_port(8642, lan)
    assert refusal.value.key == "web.port.in-use"


def test_a_connection_whose_phone_has_gone_is_probed():
    with ExitStack() as stack:
        listener = stack.enter_context(open_port(0, lan=False))
        stack.enter_context(socket.create_connection(listener.getsockname()))
        accepted = stack.enter_context(closing(listener.accept()[0]))
        assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)


def test_the_server_runs_on_the_selector_loop(serve):
    room, loops = serve(), []
    room.listeners.append(lambda: loops.append(asyncio.get_running_loop()))
    Client(room.address(LOOPBACK, is_host=True)).enter("roll 4")
    assert isinstance(loops[0], asyncio.SelectorEventLoop)

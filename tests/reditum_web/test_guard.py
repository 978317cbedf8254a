import socket
from contextlib import ExitStack

import pytest

from reditum_web.controls import FOR_ALL, FOR_HOSTS
from reditum_web.server import guard, serving
from reditum_web.server.network import LOOPBACK
from tests.reditum_web.serving import Client, guest_address, host_address

PATHS = ("", "stream", "page/main.js", "fonts.css")


def test_nothing_is_served_without_a_key(serve):
    room, other = serve(), serve()
    client = Client(host_address(room))
    for key in ("", "x", room.saved.host_key[:-1], other.saved.host_key, "%C3%A4"):
        assert {client.request("GET", f"/{key}/{path}").status for path in PATHS} == {403}
        assert client.request("POST", f"/{key}/dialog/story").status == 403


def test_an_address_without_its_last_slash_leads_to_the_page(serve):
    address = guest_address(serve())
    client = Client(address)
    assert client.request("GET", client.url.path.rstrip("/")).getheader("location") == address


def test_another_site_can_neither_post_nor_lend_its_name(serve):
    client = Client(host_address(serve()))
    assert client.request("GET", "", Host="example.test").status == 421
    assert client.request("GET", "stream", Origin="http://example.test").status == 403
    for origin in ("http://example.test", "null", "http://127.0.0.1:1", None):
        assert client.request("POST", "dialog/menu", Origin=origin).status == 403


def test_every_answer_has_the_strict_policy(serve):
    client = Client(host_address(serve()))
    for path in ("", "page/main.js", "missing", "/no-key/"):
        policy = client.request("GET", path).getheader("content-security-policy")
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


@pytest.mark.parametrize("name", ["..%2F__init__.py", "..%5C__init__.py", "%00", "nothing.js"])
def test_only_the_pages_own_files_are_served(serve, name):
    assert Client(guest_address(serve())).request("GET", f"page/{name}").status == 404


def test_nobody_can_name_a_path_and_a_guest_cannot_host(serve, game_file):
    room, path = serve(), game_file("roll 3")
    host, guest = Client(host_address(room)), Client(guest_address(room))
    assert host.do("resume", game=path)["failed"]
    assert host.do("start", board=path)["failed"]
    for action in ("start", "upload", "resume", "rematch", "bot?seat=red&level=racer"):
        assert "shared screen" in guest.do(action)["notice"]
    for dialog in ("join", "new", "resume", "scores", "rules", "winner", "catch-up", "fix"):
        assert "shared screen" in guest.dialog(dialog)["notice"]
    assert not any(room.saved.host_key.encode() in body for body in guest.received)


def test_a_body_past_the_limit_is_refused_unread(serve):
    room = serve()
    for address, limit in ((guest_address, guard.MAX_BODY), (host_address, guard.MAX_HOST_BODY)):
        client, length = Client(address(room)), {"Content-Length": str(limit + 1)}
        assert client.request("POST", "do/enter", **length).status == 413
        assert client.request("POST", "do/enter", "a=1&" * 300).status == 413


def test_requests_past_the_rate_are_refused(serve, monkeypatch):
    monkeypatch.setattr(guard, "BURST", 3)
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    client = Client(host_address(serve()))
    assert [client.request("GET", "").status for _ in range(3)] == [200, 200, 429]


def test_screens_past_the_limit_are_refused_but_a_tab_may_come_back(serve, monkeypatch):
    monkeypatch.setattr(serving, "MAX_STREAMS", 1)
    client = Client(host_address(serve()))
    with client.stream("one") as old:
        next(old)
        assert client.request("GET", "stream?tab=two").status == 503
        with client.stream("one") as new:
            assert next(new)["state"]
            assert list(old) == []


def test_connections_past_the_limit_are_refused(serve, monkeypatch):
    monkeypatch.setattr(serving, "MAX_CONNECTIONS", 4)
    client = Client(host_address(serve()))
    with ExitStack() as held:
        for _ in range(4):
            held.enter_context(socket.create_connection((LOOPBACK, client.url.port)))
        assert client.request("GET", "").status == 503


@pytest.mark.parametrize(
    "value",
    [
        "",
        "nan",
        "-1",
        "\udcff",
        "\x00",
        "9" * 4000,
        "set turn red",
        "knight",
        "roll x",
        "hand",
        "rule a b",
        "knight Z0",
    ],
)
def test_nonsense_in_any_field_is_refused_or_harmless(serve, value):
    client = Client(host_address(serve("roll 4")))
    names = "action x y snap seat card old set answer turn entry number "
    names += "first last screen figure place level board spec game question ip yellow blue"
    fields = dict.fromkeys(names.split(), value.encode(errors="surrogateescape"))
    state = client.view()["state"]
    for kind, name in (one.split("/") for one in FOR_ALL | FOR_HOSTS):
        if name not in ("undo", "rematch", "hints", "review", "replay"):
            ask = client.do if kind == "do" else client.dialog
            assert ask(name, state=state, **fields)["state"] == state

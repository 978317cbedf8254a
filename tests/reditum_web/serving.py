"""A table served on loopback, in a thread, and a plain client for it."""

import html
import json
import os
import re
import threading
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from reditum_web.app import App
from reditum_web.room import Network, Room
from reditum_web.server.network import LOOPBACK, open_port
from reditum_web.server.serving import Server
from referee.file_store import FileStore
from referee.record.loading import load_record
from referee.table import HOST

PATIENCE = 60
ADDRESSES = {"192.0.2.5": "WLAN", "198.51.100.7": "VPN"}
"""They are only ever shown."""


@contextmanager
def served(file=None, lan=False):
    """With `lan` the room offers addresses, but still listens on loopback alone."""
    with open_port(0, lan=False) as listener:
        network = Network(listener.getsockname()[1], lan, lambda: ADDRESSES if lan else {})
        room = Room(FileStore(), network, file and os.path.realpath(file))
        room.bot_seconds = 0
        server = Server(App(room))
        with running(server, lambda: server.run([listener])):
            yield room


@contextmanager
def running(server, run):
    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


def host_address(room):
    return room.address(LOOPBACK, is_host=True)


def guest_address(room):
    return room.address(LOOPBACK)


class Client:
    """One device. `received` holds the body of everything that it was sent."""

    def __init__(self, address, language="en", **headers):
        self.url, self.received = urlsplit(address), []
        self.headers = {"Origin": f"http://{self.url.netloc}", "Accept-Language": language}
        self.headers |= headers
        self.headers["Cookie"] = self.request("GET", "").getheader("set-cookie").partition(";")[0]

    def send(self, method, path, body=None, **headers):
        connection = HTTPConnection(LOOPBACK, self.url.port, timeout=PATIENCE)
        sent = {name: value for name, value in (self.headers | headers).items() if value}
        connection.request(method, path if path[:1] == "/" else self.url.path + path, body, sent)
        return connection

    def request(self, method, path, body=None, **headers):
        with closing(self.send(method, path, body, **headers)) as connection:
            response = connection.getresponse()
            response.body = response.read()
        self.received.append(response.body)
        return response

    @contextmanager
    def stream(self, tab=""):
        """Gives the views as they come."""
        connection = self.send("GET", f"stream?tab={tab}")
        with closing(connection), connection.getresponse() as response:
            assert response.status == 200
            yield (self._view(line) for line in response if line.startswith(b"data: {"))

    def view(self):
        with self.stream("look") as views:
            return next(views)

    def do(self, target, **fields):
        """For the present state, unless one is given."""
        state = {} if "state" in fields else {"state": self.view()["state"]}
        return self._post(f"do/{target}", fields | state)

    def enter(self, *actions):
        for action in actions:
            reply = self.do("enter", action=action)
            assert "failed" not in reply, reply

    def dialog(self, target, **fields):
        """Waits for its job, if it has one."""
        while (reply := self._post(f"dialog/{target}", fields)).get("waiting"):
            self.received.pop()
            time.sleep(0.05)
        return reply

    def download(self, target, **fields):
        return self.request("GET", self.dialog(target, **fields)["download"]).body

    def _post(self, path, fields):
        response = self.request("POST", path, urlencode(fields, doseq=True))
        assert response.status == 200, response.body
        return json.loads(response.body)

    def _view(self, line):
        self.received.append(line)
        return json.loads(line.removeprefix(b"data: "))


def text_of(markup):
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", markup).split()))


def seated(room, seat, language="en"):
    """A phone on this seat, which the shared screen lets in if it is asked."""
    phone = Client(guest_address(room), language)
    assert "failed" not in phone.do("sit", seat=seat)
    if seen(room).waiting:
        Client(host_address(room)).do("admit", seat=seat, agreed=1)
    assert seat in seen(room).phones
    return phone


def seen(room):
    """The table's view for a shared screen."""
    return room.table.view(HOST)


def statements(room):
    """As the file has them."""
    return [str(entry.ruling.action) for entry in load_record(room.saved.game).entries]

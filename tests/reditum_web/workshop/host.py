"""The app with no transport and no browser, as one host uses it."""

import base64
import io
import re

from PIL import Image

from reditum_web.app import App
from reditum_web.room import Device, Room
from reditum_web.screens.visit import Fields
from reditum_web.workshop.drafts import Drafts
from referee.table.store import MemoryStore
from tests.reditum_web.serving import text_of


class Host:
    def __init__(self, store=None, language="en", screen="make"):
        self.store = store or MemoryStore()
        self.app = App(Room(self.store))
        self.device = Device("laptop", True, language)
        self.request("do/show", screen=screen)

    def request(self, target, /, **fields):
        name, _, query = target.partition("?")
        given = Fields.parse(query)
        for key, value in fields.items():
            if isinstance(value, bytes):
                value = base64.urlsafe_b64encode(value).decode()
            given[key] = value if isinstance(value, list) else [str(value)]
        return self.app.request(self.device, name, given)

    def do(self, target, /, **fields):
        reply = self.request(f"do/workshop/{target}", **fields)
        assert "failed" not in reply, reply
        return reply

    def refused(self, target, /, **fields):
        return text_of(self.request(f"do/workshop/{target}", **fields)["notice"])

    def choose(self, **choices):
        for name, value in choices.items():
            self.do("choose", name=name, value=value)

    def draw(self, tool, spots):
        self.choose(tool=tool)
        self.do("draw", spots=spots)

    def work(self, steps=None):
        """Run the waiting jobs to their ends, or for so many steps, and return them."""
        jobs = self.app.new_jobs()
        for job in jobs:
            if steps is None:
                while job.step():
                    pass
                self.app.finish(job)
            else:
                assert all(job.step() for _ in range(steps))
        return jobs

    def dialog(self, name, /, **fields):
        while (reply := self.request(f"dialog/workshop/{name}", **fields)).get("waiting"):
            self.work()
        return reply

    def download(self, name, /, **fields):
        return self.asset(self.dialog(name, **fields)["download"])

    def asset(self, name):
        return self.app.asset(self.device, name).data

    def html(self, part=None):
        parts = self.app.view(self.device)["parts"]
        return parts[part] if part else "".join(parts.values())

    def text(self, part):
        return text_of(self.html(part))

    def fit_pictures(self, jpeg):
        """Answer the page's orders as a browser would."""
        for order in re.findall(r'data-fit="([^"]+)"', self.html()):
            self.request(f"do/{order.replace('&amp;', '&')}", picture=jpeg)

    @property
    def drafts(self):
        return Drafts(self.app.room).all()

    @property
    def draft(self):
        (draft,) = self.drafts
        return draft


def photo(colour="orange", size=(400, 400)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "JPEG")
    return file.getvalue()

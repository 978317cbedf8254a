import io
import json
import zipfile

import pytest

from reditum_web.room import Room
from reditum_web.standalone import backups
from reditum_web.standalone.backups import bring_back, packed
from reditum_web.workshop.drafts import Drafts
from referee import zip_files
from referee.errors import Problem
from referee.spec import load_spec
from referee.spec.writing import with_picture
from referee.table import MemoryStore
from tests.referee.games import HEAD

PHOTO = b"\xff\xd8\xff a photo"


def contents(store):
    return {name: data for name, (data, _) in store.items.items() if backups.is_work(name)}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def room():
    room = Room(MemoryStore())
    room.store.save("g.reditum", f"{HEAD}roll 4\n".encode(), None)
    text = with_picture(load_spec("quick").text, "wizard", "me.jpg")
    Drafts(room).new(text, {"me.jpg": PHOTO})
    return room


def test_all_games_and_editions_come_back_once_and_no_key_leaves(room):
    empty, backup = MemoryStore(), packed(room.store)
    assert bring_back(empty, backup) == (1, 1)
    assert bring_back(empty, backup) == (0, 0)
    assert contents(empty) == contents(room.store)
    assert room.saved.host_key.encode() not in backup


def test_what_has_changed_since_is_never_replaced(room):
    store, backup = room.store, packed(room.store)
    store.items["g.reditum"] = f"{HEAD}roll 5\n".encode(), 0
    Drafts(room).all()[0].change(lambda text: text + "# changed\n")
    before = contents(store)
    assert bring_back(store, backup) == (1, 1)
    assert bring_back(store, backup) == (0, 0)
    assert before.items() < contents(store).items()
    assert b"roll 4" in contents(store)["g-2.reditum"]
    drafts = Drafts(room)
    assert [drafts.load(draft.photos["wizard"].source) for draft in drafts.all()] == [PHOTO] * 2


def test_a_game_that_has_gone_on_gets_no_older_copy(room):
    backup = packed(room.store)
    room.store.items["g.reditum"] = f"{HEAD}roll 4\nknight E1\n".encode(), 0
    assert bring_back(room.store, backup) == (0, 0)


def test_a_folder_that_was_zipped_by_hand_works(room):
    files = {f"games\\{name}": data for name, data in contents(room.store).items()}
    litter = {"__MACOSX/games/._g.reditum": b"x", "games/web/keys.json": json.dumps({})}
    assert bring_back(store := MemoryStore(), zipped(files | litter)) == (1, 1)
    assert set(store.items) == set(contents(room.store))


@pytest.mark.parametrize("damage", [lambda data: data[:-40], lambda _: zipped({"a.txt": "a"})])
def test_what_is_no_backup_changes_nothing(room, damage):
    with pytest.raises(Problem) as refusal:
        bring_back(store := MemoryStore(), damage(packed(room.store)))
    assert (refusal.value.key, store.items) == ("web.keeping.no-backup", {})


def test_a_backup_that_cannot_be_unpacked_within_a_limit_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("g.reditum", HEAD)
    with pytest.raises(Problem) as refusal:
        bring_back(store := MemoryStore(), file.getvalue())
    assert (refusal.value.key, store.items) == ("web.keeping.no-backup", {})


def test_a_backup_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(zip_files, "MAX_MEGABYTES", 1)
    with pytest.raises(Problem) as refusal:
        bring_back(MemoryStore(), zipped({"g.reditum": " " * 2**20 + " "}))
    assert refusal.value.key == "web.keeping.too-large"

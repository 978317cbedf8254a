"""Two games that differ in one hidden card must send the same bytes to everyone but its holder."""

import pytest

from tests.reditum_web.serving import (
    Client,
    guest_address,
    host_address,
    seated,
    seen,
    statements,
    text_of,
)

DIALOGS = (
    "menu",
    "odds",
    "story",
    "correct",
    "fix",
    "catch-up",
    "resume",
    "scores",
    "player?seat=violet",
    "hand?seat=violet&peek=1",
)
ATTACK = ("roll 1", "knight stay", "dragon F1", "roll 2", "pass", "pass", "roll 4")


def game(card, referee=""):
    return (
        f"rule dragon-victim home\n{referee}set hand violet {card}\n"
        "set knight violet F1\nset dragon red E1-F1"
    )


def overheard(room):
    """What the shared screen, the other player and an onlooker get, and what the holder does."""
    holder = seated(room, "violet")
    host, rival = Client(host_address(room)), seated(room, "red", "de")
    others = (host, rival, Client(guest_address(room)))
    for action in ATTACK:
        (holder if seen(room).question.seat == "violet" else rival).enter(action)
        for device in others:
            assert device.do("enter", action="play shield")["failed"]
            device.do("name", seat="violet", card="shield")
            for dialog in DIALOGS:
                device.dialog(dialog)
    host.dialog("hints")
    host.do("undo")
    host.download("replay")
    return [device.received for device in others], holder.view()["parts"]["hand"]


@pytest.mark.parametrize("referee", ["", "referee deals\nseed 7\n"])
def test_a_hidden_card_changes_no_byte_for_anyone_else(serve, referee):
    sent, hand = overheard(serve(game("shield", referee)))
    other_sent, other_hand = overheard(serve(game("blank", referee)))
    assert sent == other_sent
    assert "Shield" in hand
    assert "Blank" in other_hand


def test_a_phone_names_its_drawn_card_with_one_tap_and_nobody_else_learns_it(serve):
    def draw(card):
        room = serve("set knight red D1; roll 4; knight C1")
        host, phone = Client(host_address(room)), seated(room, "red")
        assert f"draw+{card}" in phone.view()["parts"]["prompt"]
        assert f"draw+{card}" not in host.view()["parts"]["prompt"]
        phone.enter(f"draw {card}")
        assert card in phone.view()["parts"]["hand"]
        return host.view()

    assert draw("exit") == draw("strength")


@pytest.mark.parametrize("has_phone", [True, False])
def test_a_card_just_dealt_shows_its_face_to_its_holder_alone(serve, has_phone):
    def deal(card):
        room = serve(f"referee deals\nseed 7\nset knight red D1; roll 4; knight C1; draw {card}")
        if has_phone:
            assert f"/{card}.svg" in seated(room, "red").view()["parts"]["prompt"]
        host = Client(host_address(room)).view()
        assert ("Red draws a yellow card" in host["parts"]["prompt"]) != has_phone
        return host, seated(room, "violet").view()

    assert deal("exit") == deal("strength")


def test_a_card_drawn_on_the_shared_screen_is_named_later(serve):
    room = serve("set knight red D1; roll 4; knight C1; draw")
    phone = seated(room, "red")
    assert "I hold Exit" in text_of(phone.dialog("hand", seat="red")["dialog"])
    phone.do("name", seat="red", card="exit")
    assert statements(room)[-1] == "draw"
    assert "Exit" in phone.view()["parts"]["hand"]
    assert "That is not Exit" in phone.dialog("hand", seat="red")["dialog"]
    phone.do("name", seat="red", old="exit")
    assert "Exit" not in phone.view()["parts"]["hand"]
    assert "failed" not in phone.do("name", seat="red", card="shield")


def test_dealt_cards_are_shown_on_a_shared_screen_only_when_asked_for_twice(serve):
    room = serve("referee deals\nset hand red strength")
    host, guest = Client(host_address(room)), Client(guest_address(room))
    assert "Strength" not in str(host.view())
    assert "Only Red should look" in host.dialog("hand", seat="red")["dialog"]
    peeks = [device.dialog("hand", seat="red", peek=1)["dialog"] for device in (host, guest)]
    assert ["Strength" in peek for peek in peeks] == [True, False]
    assert "Blank" not in peeks[0]


def test_a_lone_player_sees_his_hand_but_not_a_bots(serve):
    room = serve("bot violet racer\nreferee deals\nset hand red exit; set hand violet strength")
    host = Client(host_address(room))
    assert "Exit" in host.view()["parts"]["hand"]
    assert "Strength" not in str([host.view(), host.dialog("hand", seat="violet", peek=1)])
    (guest := Client(guest_address(room))).do("sit", seat="violet")
    host.do("admit", seat="violet", agreed=1)
    assert "Strength" not in str(guest.view())


def test_a_dealt_hand_does_not_appear_when_a_bot_takes_the_other_seat_for_a_turn(serve):
    room = serve("referee deals\nset hand red exit; set hand violet strength; set turn violet")
    host = Client(host_address(room))
    host.do("bot", seat="violet", level="racer")
    with host.stream() as views:
        assert any("Red is to" in view["parts"]["prompt"] for view in views)
    assert "Only Red should look" in host.dialog("hand", seat="red")["dialog"]
    assert not any(b"Exit" in body for body in host.received)


def test_anothers_card_cannot_be_tried_by_way_of_a_defence(serve):
    attack = "set knight violet E1; set dragon red E1-F1; roll 1; knight stay; dragon E1; roll 2"
    room = serve(f"set hand red speed; set hand violet yellow; {attack}")
    seated(room, "red")
    assert Client(guest_address(room)).do("enter", action="play speed")["failed"]


def test_a_damaged_line_is_told_by_its_number_alone(serve):
    view = Client(guest_address(serve("set hand red clairvoyancy"))).view()
    assert "Line 4" in view["parts"]["news"]
    assert "clairvoy" not in str(view).lower()

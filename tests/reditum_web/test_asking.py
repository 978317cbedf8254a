"""The page's dialog for disputes."""

import re

from tests.reditum_web.serving import Client, guest_address, host_address, text_of


def asked(client, question, **fields):
    return client.dialog("ask", question=question, **fields)["dialog"]


def test_with_no_game_the_board_is_chosen_and_remembered(serve):
    guest = Client(guest_address(serve(None)))
    assert "No: " in text_of(asked(guest, "D1 to D2 with a 4"))
    assert "Yes, " in text_of(asked(guest, "D1 to D2 with a 4", board="lair"))
    assert "on lair" in text_of(asked(guest, "D1 to D2 with a 4"))


def test_the_forms_take_two_cards_of_a_kind(serve):
    guest = Client(guest_address(serve(None)))
    dialog = asked(guest, ["way", "from E1", "to G2", "4", "speed", "speed"])
    assert "Yes, " in text_of(dialog)
    assert dialog.count('value="speed" checked') == 2
    duel = asked(guest, ["duel", "1", "4", "strength", "strength"])
    assert "The attacker wins, 5 against 4" in text_of(duel)


def test_an_unclear_question_fills_in_the_form_as_far_as_it_was_understood(serve):
    dialog = asked(Client(guest_address(serve(None))), "from E1 blindfolded with a 4")
    assert "blindfolded" in text_of(dialog)
    assert re.findall(r'value="([^"]+)" selected', dialog) == ["standard", "from E1", "4"]


def test_an_error_takes_the_place_of_the_verdict_and_quotes_no_command(serve):
    guest = Client(guest_address(serve(None)))
    assert "Name two places" in text_of(asked(guest, ["way", "", "", "4"]))
    assert "fight duel" not in asked(guest, ["duel", "3", ""])
    assert "z9" in text_of(asked(guest, "e1 to z9 with a 4"))


def test_in_a_game_the_question_is_about_that_game(serve):
    host = Client(host_address(serve("set knight red E1; roll 4")))
    assert "Yes, a 4 will do" in text_of(asked(host, "can I get to F1?"))

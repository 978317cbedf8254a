"""The public functions name the cause of nonsense, and take all that makes sense."""

import copy
import pickle

import pytest

from referee import api
from referee.api import Action, Game, HouseRules, Problem, Refusal
from referee.narration import explain
from referee.words import Words

SPEC = api.load_spec("quick")
GAME = Game(SPEC.board, ["red", "violet"])
START = GAME.start()
RACER = api.make_bot("racer")


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, position, rng):
        return self.answer


def play(bots, game=GAME, **options):
    return list(api.play_game(game, bots, 1, **options))


NONSENSE = [
    (lambda: HouseRules(dragon_victim="hom"), "cannot be 'hom'"),
    (lambda: HouseRules("card-or-six", None), "'draws' cannot be 'None'"),
    (lambda: HouseRules(speed=7), "'speed' cannot be '7'"),
    (lambda: HouseRules(strength=True), "'strength' cannot be 'True'"),
    (lambda: HouseRules()._replace(treasure=["drops"]), "'treasure' cannot be"),
    (lambda: Game(SPEC, ["red", "violet"]), "load_spec(...).board"),
    (lambda: Game("quick", ["red", "violet"]), "not 'quick'"),
    (lambda: Game(SPEC.board, 2), "2 to 4 different seats"),
    (lambda: Game(SPEC.board, "red violet"), "2 to 4 different seats"),
    (lambda: Game(SPEC.board, [["red"], "violet"]), "2 to 4 different seats"),
    (lambda: Game(SPEC.board, ["red", "violet", "red"]), "2 to 4 different seats"),
    (lambda: Game(SPEC.board, ["red"]), "(rule 1.1)"),
    (lambda: Game(SPEC.board, ["red", "violet"], {"speed": 3}), "HouseRules("),
    (lambda: api.apply(START, "roll 4"), "'roll 4' is not an action"),
    (lambda: api.apply(START, None), "None is not an action"),
    (lambda: api.apply(START, Action("roll", (4,))), "tuple of strings"),
    (lambda: api.apply(START, Action("knight", "D1")), "tuple of strings"),
    (lambda: api.apply(START, api.parse_actions("roll 1; knight D1", SPEC.board)), "not an action"),
    (lambda: api.apply(api.apply(START, Action("roll", ("4",))), Action("pass")), "not <Ruling>"),
    (lambda: api.legal_actions(GAME), "not <Game>"),
    (lambda: api.choices(None), "Position is needed"),
    (lambda: api.view(GAME), "Position is needed"),
    (lambda: api.view(START, "red"), "index into game.seats"),
    (lambda: api.view(START, 2), "index into game.seats"),
    (lambda: api.view(START, -1), "index into game.seats"),
    (lambda: api.parse_actions(["roll 4"], SPEC.board), "one string"),
    (lambda: api.parse_actions("knight D1", GAME), "load_spec(...).board"),
    (lambda: api.load_spec(None), "name or path"),
    (lambda: api.load_record(3), "name or path"),
    (lambda: api.make_bot(None), "no bot called"),
    (lambda: play([RACER]), "each of the 2 players"),
    (lambda: play(RACER), "each of the 2 players"),
    (lambda: play(["racer", "racer"]), "'racer' is not a bot"),
    (lambda: play([Answering, RACER]), "is not a bot"),
    (lambda: play([Answering(None), RACER]), "bot of Red answered None"),
    (lambda: play([RACER, Answering("knight stay")]), "bot of Violet answered 'knight stay'"),
    (lambda: play([RACER] * 2, game=START), "Game is needed"),
    (lambda: play([RACER] * 2, turn_cap=None), "turn_cap must be a number"),
]


@pytest.mark.parametrize(("call", "cause"), NONSENSE)
def test_nonsense_is_a_problem_that_names_the_cause(call, cause):
    with pytest.raises(Problem) as caught:
        call()
    assert cause in str(caught.value)
    assert explain(caught.value, Words("de")) != explain(caught.value, Words("en"))


def test_a_malformed_action_is_a_refusal_by_its_position():
    with pytest.raises(Refusal) as caught:
        api.apply(START, Action("roll", (4,)))
    assert caught.value.position == START


def test_plain_tuples_lists_and_spare_bots_will_do():
    assert api.apply(START, ("roll", ["4"])).action == Action("roll", ("4",))
    assert play([RACER] * 4)[-1].position == play((RACER, RACER))[-1].position


def test_house_rules_are_read_as_in_a_spec():
    assert HouseRules(dragon_victim=" Home", speed="3") == HouseRules(dragon_victim="home", speed=3)
    assert HouseRules().with_rule("Schatzträger", "muss-ziehen").carrier == "must-move"


def test_house_rules_can_be_copied_and_sent_to_another_process():
    rules = HouseRules(shield="card-and-six", speed=3)
    assert {rules, pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules)} == {rules}

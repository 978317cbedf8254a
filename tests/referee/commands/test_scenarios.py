import json

import pytest

from tests.referee.games import SCENARIOS

EXPECTED = json.loads((SCENARIOS / "expected.json").read_text(encoding="utf-8"))


def test_every_scenario_has_a_verdict():
    assert {path.name for path in SCENARIOS.glob("*.reditum")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_scenario_gives_its_verdict(referee, name):
    status, out, err = referee("status", SCENARIOS / name, "--json")
    found, expected = json.loads(out), EXPECTED[name]
    if "error" in expected:
        assert found["error"].items() >= expected["error"].items()
        assert status == (2 if name == "wall.reditum" else 1)
        assert err.startswith(f"{SCENARIOS / name}:{expected['error']['line']}: ")
        assert found["error"]["rule"] in err
    else:
        assert (status, found) == (0, expected)

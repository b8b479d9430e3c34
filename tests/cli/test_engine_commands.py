"""`tavla hint`, `tavla rollout` and `tavla duel`."""

import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tavla.cli.main import build
from tavla.engine.gnubg import GnubgError
from tavla.engine.here import weights_name
from tavla.engine.weights import SHIPPED, load_weights
from tavla.formats.position_id import position_id
from tavla.rules.errors import TavlaError
from tavla.rules.position import Position
from tests.bots.tables import HOME_BOARD

START, FIVE_POINT_MADE = "4HPwATDgc/ABMA", "sGfwATDgc/ABMA"
LAST_ROLL = position_id(Position.of({5: 1, 2: 1}, {1: 1}))
SHUT_OUT = Position.of({25: 1, 6: 14}, HOME_BOARD)
OLD_WEIGHTS = Path(__file__).parents[1] / "releases/0.1.0/weights.bin"
OLD = str(OLD_WEIGHTS)
PLAKOTO = str(files("tavla.engine") / "data" / SHIPPED["plakoto"])
FINISHED = position_id(Position.of({6: 2}, {}))


def tavla(*words, lines=()):
    asked = "".join(json.dumps(line) + "\n" for line in lines)
    result = CliRunner().invoke(build(), words, asked, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def answers(*words, lines):
    return [json.loads(line) for line in tavla("hint", "--jsonl", *words, lines=lines).splitlines()]


@pytest.mark.parametrize("by", [("--level", "regular"), ("--depth", "1"), ()])
def test_a_hint_draws_the_board_and_puts_the_best_play_first(by):
    lines = tavla("hint", START, "31", *by).splitlines()
    assert "|BAR|" in lines[7]
    first = lines[[line.split()[:1] for line in lines].index(["Play"]) + 1]
    assert first.startswith("  8/5 6/5")
    assert first.endswith(FIVE_POINT_MADE)


@pytest.mark.parametrize("by", [("--level", "regular"), ("--depth", "0")])
@pytest.mark.parametrize("top", [(), ("--top", "2")])
def test_each_line_gets_an_answer_and_a_bad_one_does_not_stop_the_rest(by, top):
    lines = [
        {"position": "nonsense", "dice": [3, 1]},
        {"position": FINISHED, "dice": [3, 1]},
        {"position": START, "dice": [3, 1], "away": [0, 3]},
        {"position": START, "dice": [3, 1], "away": 3},
        {"position": START, "dice": [3, 1], "cube": 2},
        {"position": position_id(SHUT_OUT), "dice": [6, 5]},
        {"position": START, "dice": [3, 1]},
    ]
    *bad, dead, good = answers(*by, *top, lines=lines)
    assert [list(answer) for answer in bad] == [["error"]] * 5
    assert dead["best"] == position_id(SHUT_OUT.flipped())
    assert good["best"] == FIVE_POINT_MADE
    assert len(good.get("plays", [])) == len(top)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cube": 1, "owner": "mover"}, '"owner"'),
        ({"owner": "mover"}, '"owner"'),
        ({"crawford": True}, "Crawford"),
        ({"away": [4, 4], "crawford": True}, "Crawford"),
        ({"away": [4, 1], "cube": 2, "owner": "mover", "crawford": True}, "Crawford"),
        ({"cube": 2, "owner": "mover", "rules": "coffeehouse"}, "no cube"),
    ],
)
def test_a_line_with_an_impossible_cube_or_score_is_refused(fields, cause):
    (answer,) = answers("--depth=0", lines=[{"position": START, **fields}])
    assert cause in answer["error"]


def test_a_rollout_says_when_its_cube_action_is_too_close_to_call():
    words = "--rules=backgammon", "--cube", "--trials=4", "--jobs=1"
    close = "XGID=-Bb-aCEB--B--A-a--bcbbb---:0:0:1:00:3:3:0:5:10"
    assert "Whether to take is too close to call" in tavla("rollout", close, *words)
    assert "too close" not in tavla("rollout", LAST_ROLL, *words)


def test_the_score_and_dice_in_an_id_are_used():
    def best(match_id):
        (answer,) = answers("--depth=0", "--top=1", lines=[{"position": f"{START}:{match_id}"}])
        return answer["plays"][0]

    to_one_point = best("cIklAAAAAAAE")
    assert to_one_point["equity"] == pytest.approx(2 * to_one_point["chances"]["win"] - 1, abs=1e-3)
    assert best("cImlAAAAAAAE")["equity"] > to_one_point["equity"] + 0.02


def test_a_line_without_dice_gets_the_cube_action_at_its_score():
    asked = [
        {},
        {"cube": 1},
        {"cube": 2, "owner": "opponent"},
        {"cube": 1, "away": [1, 3], "crawford": True},
        {"cube": 1, "away": [3, 1]},
    ]
    plain, money, theirs, leading, trailing = answers(
        lines=[{"position": LAST_ROLL, **fields} for fields in asked]
    )
    assert (plain["equity"], money["equity"]) == pytest.approx((2 / 36, 4 / 36), abs=1e-3)
    assert plain["cube"] is plain["match_chance"] is theirs["cube"] is leading["cube"] is None
    assert money["cube"]["should_double"]
    assert money["cube"]["should_take"]
    assert trailing["match_chance"] < 0.3 < 0.7 < leading["match_chance"]


def test_hints_duels_and_reviews_take_a_weights_file():
    asked = {"position": START}
    (ours,), (old,) = (answers("--depth=0", *w, lines=[asked]) for w in ([], ["--weights", OLD]))
    assert 0 < abs(ours["equity"] - old["equity"]) < 0.03
    duel = json.loads(tavla("duel", OLD, "engine:0", "--games=4", "--jobs=1", "--json"))
    assert duel["sides"] == [f"{OLD}:0", "engine:0"]
    assert duel["points"]["standard_error"] > 0  # The same weights would mirror each other.
    match = str(OLD_WEIGHTS.parents[2] / "formats/match-v1.json")
    review = json.loads(tavla("review", match, "--depth=0", "--json", "--weights", OLD))
    assert review["weights"] == [weights_name(load_weights(OLD_WEIGHTS))] != [weights_name()]


def test_a_rollout_with_the_cube_gives_the_cube_action():
    words = "rollout", LAST_ROLL, "--rules=backgammon", "--trials=4", "--jobs=1"
    assert "Add --cube" in tavla(*words)
    assert "Cube action: double, take." in tavla(*words, "--cube")
    assert json.loads(tavla(*words, "--cube", "--json"))["cube"]["take"] == round(4 / 36, 4)


def test_a_hint_explains_figures_that_could_mislead():
    assert "dropped early" in tavla("hint", START, "31", "--depth=1")
    assert "dropped early" not in tavla("hint", START, "31", "--depth=1", "--top=1")
    assert "this level's own" in tavla("hint", START, "11", "--level=kalfa", "--top=50")
    assert "this level's own" not in tavla("hint", START, "11", "--top=50")
    assert "rules of thumb" in tavla("hint", START, "31", "--level=regular")
    cube_at_two = "XGID=-b----E-C---eE---c-e----B-:1:1:1:31:0:0:0:0:10"
    assert "divided by the cube's 2" in tavla("hint", cube_at_two, "--rules=backgammon")


def test_a_duel_under_rules_with_a_cube_says_that_it_left_the_cube_out():
    assert "4 cubeless games" in tavla(
        "duel", "usta", "acemi", "--games=4", "--rules=backgammon", "--jobs=1"
    )


def test_with_no_dice_a_hint_gives_the_cube_action():
    assert "Cube action: double, take." in tavla("hint", LAST_ROLL, "--rules", "backgammon")
    assert "Cube action: no double, take." in tavla("hint", START, "--rules", "backgammon")
    assert "52.8%" in tavla("hint", LAST_ROLL)


def test_a_hint_from_a_heuristic_level_loads_neither_numba_nor_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "tavla", "hint", START, "31"]
    done = subprocess.run([*command, "--level=novice"], capture_output=True, text=True, check=True)
    assert "tavla.bots.heuristic" in done.stderr
    assert "numba" not in done.stderr
    assert "numpy" not in done.stderr


def test_a_rollout_of_a_last_roll_is_exact():
    result = json.loads(tavla("rollout", LAST_ROLL, "--trials=10", "--jobs=1", "--json"))
    assert result["equity"] == pytest.approx(2 / 36, abs=1e-3)
    assert result["standard_error"] < 1e-3


def test_a_rollout_ranks_plays_for_the_side_that_makes_them():
    position = position_id(Position.of({6: 1, 2: 1}, {6: 1, 5: 1}))
    words = "rollout", position, "21", "--trials=10", "--top=2", "--jobs=1"
    best, second = json.loads(tavla(*words, "--json"))["plays"]
    assert (best["play"], second["play"]) == ("6/5 2/off", "6/4 2/1")
    assert best["chances"]["win"] > second["chances"]["win"] > 0.5
    assert "95% confidence" in tavla(*words)


def test_a_duel_finds_the_stronger_side_whichever_is_named_first():
    assert "expert is stronger" in tavla("duel", "novice", "expert", "--games=10", "--jobs=1")


def test_a_result_does_not_depend_on_the_number_of_processes():
    race = position_id(Position.of({9: 3, 6: 3}, {8: 3, 6: 4}))
    words = "rollout", race, "--trials=40", "--json"
    assert tavla(*words, "--jobs=1") == tavla(*words, "--jobs=2")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("hint", START, "31", "--level=boss"), "unknown level 'boss'"),
        (("hint", START, "31", "--level=regular", "--depth=1"), "does not look ahead"),
        (("hint", START, "--level=regular"), "give the dice"),
        (("hint", FINISHED, "31"), "the game is over"),
        (("rollout", FINISHED), "the game is over"),
        (("rollout", START, "--cube"), "coffeehouse rules have no cube"),
        (("hint", START, "31", "--level=regular", "--weights", OLD), "uses no weights"),
        (("duel", "absent.bin:1", "expert"), "cannot read the weights in absent.bin"),
        (("duel", "absent:Bot", "expert"), "No module named 'absent'"),
        (("duel", "usta", "usta", "--jobs=2", "--scheduler=localhost:1"), "not both"),
        (("rollout", START, "--scheduler=127.0.0.1:port"), "address is like"),
        (("external", "--port=0", "--weights", PLAKOTO), "play plakoto, not tavla"),
        (("join", "http://127.0.0.1:1", "--new", "--level=usta", "--weights", PLAKOTO), "plakoto"),
        (("duel", "engine", "unaware"), "no ban to be unaware of"),
        (("duel", "expert", "gnubg:9"), "unknown side 'gnubg:9'"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    with pytest.raises(TavlaError, match=cause):
        tavla(*words)


def test_a_duel_with_a_missing_gnubg_says_so(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    with pytest.raises(GnubgError, match="not installed"):
        tavla("duel", "expert", "gnubg", "--jobs=1")

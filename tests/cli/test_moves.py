import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from tavla.cli.board import drawn
from tavla.formats.situation import Situation
from tavla.rules.ruleset import Ruleset
from tests.rules.relatives import cases, position

START = "4HPwATDgc/ABMA"


def tavla(*arguments, stdin=b""):
    done = subprocess.run(
        [sys.executable, "-m", "tavla", *map(str, arguments)], input=stdin, capture_output=True
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_moves_draws_the_board_and_lists_the_plays():
    code, out, _ = tavla("moves", START, "3-1")
    assert code == 0
    assert "X: 167 pips" in out and "16 legal plays of 3-1" in out and " 8/5 6/5 " in out


def test_an_xgid_without_its_prefix_supplies_the_dice_and_score():
    _, out, _ = tavla("moves", "-b----E-C---eE---c-e----B-:0:0:1:65:4:2:1:5:10")
    assert "X to play 6-5" in out and "X 4, O 2, to 5, Crawford" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((START,), "give the dice"),
        (("x", "31"), "not a position"),
        ((START, "37"), "not a roll"),
        ((START, "31", "--rules", "fevga"), "only Tavla's own ID"),
        (("AP5/ACAB/P8AAA~t0-1000000", "31", "--rules", "plakoto"), "the game is over"),
    ],
)
def test_bad_arguments_get_a_message(arguments, cause):
    code, out, error = tavla("moves", *arguments)
    assert (code, out) == (1, "") and cause in error


def test_a_bad_line_gets_an_error_and_the_rest_go_on():
    good = json.dumps({"position": "3zvBAAB/JwAAAA", "dice": [4, 2]}).encode()
    bad = [b"{", b"[]", b"\xff", b"[" * 100_000, b"x" * 3_000_000]
    bad += [good.replace(b"[4, 2]", dice) for dice in (b"[42]", b"[4, true]", b"null", b"7")]
    lines = b"\n".join([*bad, good.replace(b"[4, 2]", b'"42"'), good])
    code, out, _ = tavla("moves", "--jsonl", "--rules", "strict", stdin=lines)
    *errors, spelled, listed = map(json.loads, out.splitlines())
    assert (code, [list(error) for error in errors]) == (0, [["error"]] * len(bad))
    assert spelled == listed and len(listed["plays"]) == 1


def test_each_answer_arrives_before_the_next_question():
    command = [sys.executable, "-m", "tavla", "moves", "--jsonl"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(json.dumps({"position": START, "dice": "65"}).encode() + b"\n")
        process.stdin.flush()
        assert len(json.loads(process.stdout.readline())["plays"]) == 7


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_a_line_may_name_its_rules_in_any_unicode_encoding(encoding):
    asked = {"position": "3zvBAAB/JwAAAA", "dice": [4.0, "2"]}
    lines = "".join(f"{json.dumps(asked | more)}\r\n" for more in ({}, {"rules": "strict"}))
    _, out, _ = tavla("moves", "--jsonl", "--rules", "backgammon", stdin=lines.encode(encoding))
    free, strict = (len(json.loads(line)["plays"]) for line in out.splitlines())
    assert free > strict == 1


def test_an_xgid_is_backgammon_unless_rules_are_named_and_shows_its_jacoby_rule():
    money = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:1:0:10"
    _, out, _ = tavla("moves", money)
    assert "under backgammon rules" in out and "Jacoby" in out
    assert "under coffeehouse rules" in tavla("moves", money, "--rules", "coffeehouse")[1]


def test_the_version_is_the_packages():
    assert tavla("--version") == (0, f"tavla {version('tavla')}\n", "")


def test_an_argument_past_the_limit_is_refused():
    code, _, error = tavla("moves", START, "31", "--rules", "x" * 20_001)
    assert (code, error) == (1, "tavla: an argument can be 20000 characters long at most\n")


def answers(lines, *options):
    text = "\n".join(map(json.dumps, lines)).encode()
    code, out, _ = tavla("moves", "--jsonl", *options, stdin=text)
    assert code == 0
    return [json.loads(line) for line in out.splitlines()]


def test_counts_are_answered_in_the_form_in_which_they_came():
    chosen = cases()[::50]
    asked = [{key: case[key] for key in case if key != "plays"} for case in chosen]
    for case, answer in zip(chosen, answers(asked), strict=True):
        assert sorted(map(json.dumps, answer["plays"])) == sorted(map(json.dumps, case["plays"]))


def test_counts_that_are_impossible_in_the_game_get_an_error():
    head, barred = [0] * 24 + [15, 0], [0] * 24 + [14, 1]
    good = {"mover": head, "opponent": head, "dice": [6, 5]}
    changes = [
        *({"mover": barred}, {"waiting": [1, 0]}, {"pinned": [[24], []]}),
        *({"opponent": None}, {"game": "plakoto"}, {"dice": None}, {}),
    ]
    *errors, last = answers([good | change for change in changes], "--rules", "moultezim")
    reasons = (
        "on the bar",
        "waits to enter",
        "ever pinned",
        "is missing",
        "not of fevga",
        "the dice",
    )
    assert all(map(str.__contains__, (each["error"] for each in errors), reasons))
    assert last == {"plays": [{"mover": [0] * 13 + [1] + [0] * 10 + [14, 0], "opponent": head}]}


def test_moves_goes_on_from_its_own_ids_in_another_game():
    _, out, _ = tavla("moves", "start", "65", "--rules", "acey-deucey")
    assert "X: 375 pips, 0 off, 15 waiting" in out and "2 legal plays" in out
    written, result = out.splitlines()[-1].split()
    _, out, _ = tavla("moves", result, "11", "--rules", "acey-deucey")
    assert (written, "O: 364 pips, 0 off, 14 waiting" in out) == ("in/14", True)


def test_the_text_board_shows_pins_and_the_way_that_each_side_runs():
    pinned = Situation(position("plakoto", "6x14 3p", "22 10x14"), game="plakoto")
    columns = ["".join(column) for column in zip(*drawn(pinned).split("\n")[8:13], strict=False)]
    assert "   Ox" in columns and "4XXXX" in columns
    rows = drawn(Situation(Ruleset.named("nardy").start, game="nardy")).split("\n")
    assert rows[2].startswith("|" + " " * 18 + "|   |" + " " * 15 + " X |")
    assert rows[12].startswith("| O ")

import json
import subprocess
import sys

import pytest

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
    [((START,), "give the dice"), (("x", "31"), "not a position"), ((START, "37"), "not a roll")],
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

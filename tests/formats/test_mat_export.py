import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from tavla.formats.mat_export import write_mat
from tavla.formats.match_file import read_match
from tavla.formats.record import GameRecord, Start
from tavla.formats.replay import replay
from tavla.rules.errors import FormatError
from tests.formats.matches import SAMPLE, one_game, random_match

GNUBG = sys.platform != "emscripten" and (
    shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
)
needs_gnubg = pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")

RULES = ["coffeehouse", "strict", "backgammon", "coffeehouse+nackgammon+triple-win"]
NAMES = [
    ("5 point match", "Game 1"),
    ("a:b\n; c", "Wins 3 points"),
    ("", ""),
    ("Ş" * 40, "1) 31: 8/5"),
    ('"]%41&gt;', "ali,1500"),
    ("> same", "same"),
]


def in_gnubg(match, folder):
    """Each game's winner and points as GNU Backgammon reads them, and the plays that it saw."""
    (folder / "in.mat").write_text(write_mat(match), encoding="utf-8")
    done = subprocess.run(
        [GNUBG, "-t", "-q", "-r"],
        input=b"import mat in.mat\nsave match out.sgf\n",
        cwd=folder,
        env={"HOME": str(folder), "LC_ALL": "C.UTF-8"},
        capture_output=True,
        check=True,
    )
    assert not re.search(rb"WARNING|Unrecognised", done.stdout + done.stderr)
    sgf = (folder / "out.sgf").read_text(encoding="utf-8")
    results = re.findall(r"RE\[([WB])\+(\d+)", sgf)
    return [("WB".index(side), int(points)) for side, points in results]


def results(match):
    return [game.outcome[:2] for game in match.games]


@pytest.mark.parametrize("rules", RULES)
def test_our_own_export_reads_back_with_its_rules(rules):
    match = random_match(0, rules, 7)
    read = read_match(write_mat(match))
    games = tuple(replace(game, throws=()) for game in match.games)
    assert (read, read.warnings) == (replace(match, games=games), ())


@pytest.mark.native
@needs_gnubg
@pytest.mark.parametrize("rules", RULES)
def test_gnubg_imports_the_same_games_and_score(rules, tmp_path):
    match = random_match(0, rules, 7)
    assert in_gnubg(match, tmp_path) == results(match)


@pytest.mark.native
@needs_gnubg
def test_a_backgammon_that_our_rules_score_as_two_is_two_in_gnubg(tmp_path):
    match = random_match(0, "coffeehouse", 7)
    assert "Tavla Last Turn" in write_mat(match)
    as_backgammon = read_match(write_mat(match), replace(match.rules, triple_win=True))
    assert any("give 3" in warning.message for warning in as_backgammon.warnings)
    assert in_gnubg(match, tmp_path) == results(match)


@pytest.mark.parametrize("names", NAMES)
def test_a_name_cannot_break_the_file(names, tmp_path):
    match = replace(read_match(SAMPLE), names=names)
    read = read_match(write_mat(match))
    assert read.games == match.games
    assert read.names == tuple(" ".join(name.split()) for name in names)
    if GNUBG:
        assert in_gnubg(match, tmp_path) == results(match)


@pytest.mark.parametrize("illegal", [0, 1])
def test_an_illegal_play_leaves_every_reader_with_the_right_board(illegal, tmp_path):
    row = ["65: 24/13", "65: 24/13"]
    row[illegal] = "65: 24/21 13/9"
    follow = ["21: 13/10", "21: 13/10"]
    follow[illegal] = "21: 9/6"
    match = read_match(one_game(row, follow, ("", " Wins 1 point"), length=1))
    boards = [[d.after for _, d in replay(m)] for m in (match, read_match(write_mat(match)))]
    assert boards[0] == boards[1] and all(boards[0])
    if GNUBG:
        assert in_gnubg(match, tmp_path) == [(1, 1)]


def test_a_game_from_a_set_up_position_is_refused():
    match = read_match(SAMPLE)
    game = GameRecord((0, 0), start=Start(match.rules.start, 1))
    with pytest.raises(FormatError, match="save it as JSON"):
        write_mat(replace(match, games=(game,)))

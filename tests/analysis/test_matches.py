import sys
import threading
from dataclasses import replace

import pytest

import tavla
from tavla.formats.record import CubeAction, Offer, Start, Turn
from tavla.rules.game import Cube

RACE = tavla.Position.of({6: 5, 5: 5, 9: 5}, {6: 5, 8: 5, 10: 5})


class First:
    def choose_play(self, match):
        return match.plays[0] if match.plays else ()


class Raises:
    def choose_play(self, match):
        return 1 / 0


class Exits:
    def choose_play(self, match):
        sys.exit(0)


class Writes:
    def choose_play(self, match):
        return tavla.notation(match.plays[0]) if match.plays else ""


class Passes:
    def choose_play(self, match):
        return ()


class Forgets:
    def choose_play(self, match):
        pass


@pytest.mark.parametrize("rules", ["strict", "backgammon"])
def test_a_played_match_is_written_and_read_without_a_warning(rules):
    start = tavla.Match.start(5, rules)
    record = tavla.play_match("novice", First(), start, seed=4)
    assert record == tavla.play_match("novice", First(), start, seed=4)
    assert record.winner is not None
    assert [decision.fault for _, decision in tavla.replay(record) if decision.fault] == []
    for text in tavla.write_mat(record), tavla.write_json(record):
        read = tavla.read_match(text)
        assert (read.warnings, read.score, read.names) == ((), record.score, ("novice", "First"))


def test_a_match_goes_on_from_a_situation_and_its_record_holds_every_action():
    situation = tavla.Situation(RACE, turn=1, length=6, score=(1, 2), cube=Cube(2, 1))
    states = [tavla.match_from(situation)]
    assert tavla.Situation.of(states[0]) == situation
    for act in (
        lambda match: match.double(),
        lambda match: match.take(),
        lambda match: match.roll((4, 3)),
        lambda match: match.play(tavla.read_play("9/2", match)),
        lambda match: match.resign(0, 1),
        lambda match: match.refuse_resignation(),
        lambda match: match.roll((2, 1)),
        lambda match: match.resign(0, 1),
        lambda match: match.accept_resignation(),
    ):
        states.append(act(states[-1]))
    record = tavla.read_match(tavla.write_json(tavla.record_of(states)))
    (game,) = record.games
    assert (record.warnings, record.score, game.start) == ((), (1, 6), Start(RACE, 1, Cube(2, 1)))
    assert [replace(a, steps=None) if isinstance(a, Turn) else a for a in game.actions] == [
        *(CubeAction(1, "double"), CubeAction(0, "take"), Turn(1, (4, 3), None)),
        *(Offer(0, 1, False), Turn(0, (2, 1), None), Offer(0, 1, True)),
    ]
    with pytest.raises(tavla.InvalidValueError, match="a state is missing"):
        tavla.record_of(states[:3] + states[4:])


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Raises(), r"Raises.choose_play failed at 4HPw.*ZeroDivisionError.*matches.py, line \d+"),
        (Exits(), "Exits.choose_play failed at 4HPw.*SystemExit"),
        (None, "an object with a choose_play method"),
        (Passes(), "Passes played illegally at 4HPwATDgc/ABMA:"),
        (Forgets(), "Forgets played illegally"),
        (First, "an object with a choose_play method"),
        ("json:Absent", "cannot load the bot json:Absent: AttributeError"),
    ],
)
def test_a_bot_that_misbehaves_is_named_with_its_fault(bot, message):
    with pytest.raises(tavla.BotError, match=message):
        tavla.play_match(bot, bot)
    with pytest.raises(tavla.BotError, match=message):
        tavla.duel(bot, bot, games=4)


def test_a_class_in_the_current_folder_duels_alike_in_any_number_of_processes(
    tmp_path, monkeypatch
):
    (tmp_path / "my_bot.py").write_text(
        "class Last:\n def choose_play(self, match): return match.plays[-1] if match.plays else ()"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    alone, shared = (tavla.duel("my_bot:Last", "novice", games=4, jobs=jobs) for jobs in (1, 2))
    assert alone == shared
    assert alone.points.mean < 0


def test_a_bot_that_cannot_be_pickled_duels_in_this_process_only():
    bot = First()
    bot.lock = threading.Lock()
    assert tavla.duel(bot, "regular", games=4).games == 4
    with pytest.raises(tavla.TavlaError, match="picklable"):
        tavla.duel(bot, "regular", games=4, jobs=2)


def test_a_bot_may_answer_in_notation():
    played = (tavla.play_match(bot, "novice", seed=1).games for bot in (Writes(), First()))
    assert next(played) == next(played)


def test_start_is_a_place_in_any_game():
    assert tavla.match_from("start", "fevga").game.position == tavla.Ruleset.named("fevga").start


@pytest.mark.parametrize(
    "call",
    [
        lambda: tavla.read_play(None, "start", (3, 1)),
        lambda: tavla.play_match("novice", "novice", 3),
        lambda: list(tavla.replay(tavla.Match.start())),
        lambda: tavla.batch(tavla.evaluate, "4HPwATDgc/ABMA"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call):
    with pytest.raises(tavla.InvalidValueError, match="give a "):
        call()

"""Writes a record as an `.sgf` file that GNU Backgammon loads with the same games and score.

Resignation offers, hints, opening throws and the dice proof are left out: the JSON keeps those.
"""

from itertools import zip_longest

from tavla.formats.backgammon import check_fits_file
from tavla.formats.day import day_played
from tavla.formats.mat_export import misscored
from tavla.formats.record import CubeAction, GameRecord, MatchRecord, Start, Turn, check_record
from tavla.formats.replay import Decision, replay_game
from tavla.formats.sgf_import import COLOURS, ID, LAST_TURN, LETTERS, RULES, TAGS, THREE_CHECKERS
from tavla.formats.sgf_tree import written
from tavla.formats.summary import shown_names
from tavla.formats.text import one_line
from tavla.rules.game import by_player
from tavla.rules.position import BAR, PLAYERS, Player, Position, other
from tavla.rules.variants.hypergammon import HYPERGAMMON


def write_sgf(record: MatchRecord) -> str:
    """The record as the text of an `.sgf` file. Save it as UTF-8."""
    check_record(record)
    check_fits_file(record.rules, ".sgf")
    games = record.games or (GameRecord((0, 0)),)
    return "".join(_tree(record, game, number) for number, game in enumerate(games))


def _tree(record: MatchRecord, game: GameRecord, number: int) -> str:
    nodes: list[str] = []
    last, owes_take = None, None
    for action, decision in zip_longest(game.actions, replay_game(record, game)):
        if isinstance(action, CubeAction):
            word = "double" if action.type == "beaver" else action.type
            nodes.append(written(COLOURS[action.player], word))
            owes_take = other(action.player) if word == "double" else None
        elif isinstance(action, Turn):
            # Records may leave out the take that follows a beaver, and GNU Backgammon needs it.
            nodes += [] if owes_take is None else [written(COLOURS[owes_take], "take")]
            nodes.append(_turn(action, decision))
            owes_take = None
        else:
            continue
        last = decision
    root, played_out = _root(record, game, number), True
    if last and last.play and isinstance(last.action, Turn) and misscored(game, last):
        nodes.pop()
        root += written(LAST_TURN, COLOURS[last.action.player] + _move(last.action))
        played_out = False
    if game.outcome:
        winner, points, ending = game.outcome
        assert winner is not None, "backgammon has no draws"
        played_out = played_out and ending in ("borne_off", "dropped")
        root += written("RE", f"{COLOURS[winner]}+{points}{'' if played_out else 'R'}")
    return "(;" + "\n;".join([root, *_set_up(game.start), *nodes]) + ")\n"


def _root(record: MatchRecord, game: GameRecord, number: int) -> str:
    rules, (white, black), tags = record.rules, shown_names(record.names), dict(record.tags)
    switches = {
        "NoCube": not rules.cube,
        "Crawford": rules.cube,
        "CrawfordGame": game.crawford,
        "Jacoby": record.jacoby,
        "Nackgammon": rules.nackgammon,
        THREE_CHECKERS: rules.variant is HYPERGAMMON,
    }
    score = (f"{side}:{points}" for side, points in zip(("ws", "bs"), game.score, strict=True))
    known: dict[str, str | None] = {key: one_line(tags.get(tag, "")) for key, tag in TAGS.items()}
    known |= {"DT": day_played(record), RULES: rules.name, ID: record.id}
    return "".join(
        [
            "FF[4]GM[6]CA[UTF-8]",
            written("MI", f"length:{record.length}", f"game:{number}", *score),
            written("PW", one_line(white)),
            written("PB", one_line(black)),
            written("RU", ":".join(word for word, on in switches.items() if on)),
            *(written(key, text) for key, text in known.items() if text and not number),
        ]
    )


def _set_up(start: Start | None) -> list[str]:
    if start is None:
        return []
    value, owner = start.cube
    cube = [written("CP", "c" if owner is None else COLOURS[owner].lower()), written("CV", value)]
    return [*(cube if value > 1 or owner is not None else []), _board(start.position, start.turn)]


def _board(position: Position, turn: Player) -> str:
    sides, text = by_player(position, turn), written("PL", COLOURS[turn]) + "AE[a:y]"
    for player in PLAYERS:
        letters = "".join(LETTERS[player][at] * sides[player][at] for at in range(1, BAR + 1))
        text += written(f"A{COLOURS[player]}", *letters) if letters else ""
    return text


def _move(turn: Turn) -> str:
    places = (LETTERS[turn.player][place] for hop in turn.steps or () for place in hop)
    return f"{turn.dice[0]}{turn.dice[1]}{''.join(places)}"


def _turn(turn: Turn, decision: Decision | None) -> str:
    """An illegal play is its roll, and then a second node with the board that it left."""
    colour = COLOURS[turn.player]
    roll = written("PL", colour) + written("DI", f"{turn.dice[0]}{turn.dice[1]}")
    if decision and decision.after and not decision.play:
        return f"{roll}\n;{_board(decision.after, other(turn.player))}"
    return roll if turn.steps is None else written(colour, _move(turn))

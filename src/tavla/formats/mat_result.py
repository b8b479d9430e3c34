"""Who won each game of a `.mat` file, and by how much.

The column of `Wins` names the winner. Where rewritten spaces have taken that away, the rest of the
file usually still shows who won; where nothing does, the file is refused rather than guessed at.
"""

from tavla.formats import mat_cells
from tavla.formats.mat_layout import Cell
from tavla.formats.record import CubeAction, GameRecord, MatchRecord, Notice, Outcome, Turn
from tavla.formats.replay import GameReplay, replay_game
from tavla.rules.errors import FormatError
from tavla.rules.game import by_player
from tavla.rules.position import PLAYERS, Player, other
from tavla.rules.scoring import resignation_value


class Results:
    """Reads one file's results in order, learning how its writer lays each player's win out."""

    def __init__(self, record: MatchRecord, notices: list[Notice]) -> None:
        self._record = record
        self._notices = notices
        self._numbered: dict[tuple[Player | None, Player], bool] = {}
        """Whether a win was on a numbered row, by who acted last and who won."""

    def outcome(
        self,
        game: GameRecord,
        table: GameReplay,
        cells: list[Cell],
        following: tuple[int, int] | None,
        last_line: int,
    ) -> Outcome | None:
        """`table` has replayed the game. `following` is the next game's score, if it has one."""
        wins = next((cell for cell in cells if cell.kind == "wins"), None)
        loses = next((cell for cell in cells if cell.kind == "loses"), None)
        stated = wins or loses
        points = mat_cells.points(stated) if stated else None
        played_out = table.outcome or _dropped(game, points)
        shown = played_out or _gain(game.score, following)
        if stated is None or points is None:
            if shown:
                source = "the board" if played_out else "the next game's score"
                self._warn(last_line, f"the game has no result, so it is taken from {source}")
            else:
                self._warn(last_line, "the game stops without a result", "unfinished")
            return shown
        if wins and wins.column is not None:
            winner = wins.column
        elif shown:
            winner = shown.winner
        elif wins and loses and not loses.numbered and loses.column != 1:
            # Backgammon Galaxy puts the right player's loss, and only theirs, at the margin.
            winner = 0
        elif loses and loses.column is not None:
            winner = other(loses.column)
        else:
            winner = self._deduced(game, table, stated, points)
        self._numbered[_last_actor(game), winner] = stated.numbered
        outcome = Outcome(winner, points, played_out.ending if played_out else "resigned")
        if doubt := self._doubt(game, table, outcome):
            self._warn(stated.line, f"{doubt}, but is kept as written")
        return outcome

    def _deduced(self, game: GameRecord, table: GameReplay, stated: Cell, points: int) -> Player:
        """The only player whose win this writer lays out so, or else who could win so much."""
        length, actor = self._record.length, _last_actor(game)
        possible = [
            winner
            for winner in PLAYERS
            if self._numbered.get((actor, winner), stated.numbered) == stated.numbered
        ]
        if len(possible) != 1:
            claimed = length and mat_cells.claims_match(stated)
            possible = [
                winner
                for winner in PLAYERS
                if 0 < length <= game.score[winner] + points
                or (not claimed and (table.lost or points in self._prices(table, winner)))
            ]
        last = game.actions[-1] if game.actions else None
        if len(possible) > 1 and isinstance(last, Turn) and last.steps is None:
            # Every writer shows a resignation after rolling as a roll that is left unplayed.
            possible = [other(last.player)]
        lost = "the spacing that showed who won this game has been lost"
        if len(possible) != 1:
            raise FormatError(
                f"line {stated.line}: {lost}, and nothing else in the file tells. "
                "Use the file as it was saved, not a pasted copy"
            )
        side = "right" if possible[0] else "left"
        self._warn(stated.line, f"{lost}: only a win by the {side} player fits the rest")
        return possible[0]

    def _prices(self, table: GameReplay, winner: Player) -> list[int]:
        """What a resignation to this player could cost now."""
        now = table.situation
        sides = by_player(now.position, now.turn)
        most = resignation_value(sides[other(winner)], sides[winner], self._record.rules)
        return [value * now.cube.value for value in range(1, most + 1)]

    def _doubt(self, game: GameRecord, table: GameReplay, said: Outcome) -> str | None:
        seen, length = table.outcome, self._record.length
        if seen and seen.winner != said.winner:
            return "the result names the player who lost on the board"
        worth = [seen.points] if seen else self._prices(table, said.winner)
        # Writers cap the last game at what the winner needed, or just give the match's length.
        needed = length - game.score[said.winner]
        capped = length and said.points in (needed, length) and not (seen and seen.points < needed)
        if capped or said.points in worth:
            return None
        # A last roll that was left unplayed loses the board too, but the price is still known.
        if table.lost and len(list(replay_game(self._record, game))) < len(game.actions):
            return None
        prices = " or ".join(map(str, worth))
        return f"a win of {said.points} does not fit the board and cube, which give {prices}"

    def _warn(self, line: int, message: str, code: str = "result") -> None:
        self._notices.append(Notice(line, code, message))


def _last_actor(game: GameRecord) -> Player | None:
    return game.actions[-1].player if game.actions else None


def _dropped(game: GameRecord, points: int | None) -> Outcome | None:
    """A drop ends a game even when the board was lost before it."""
    last = game.actions[-1] if game.actions else None
    if isinstance(last, CubeAction) and last.type == "drop" and points is not None:
        return Outcome(other(last.player), points, "dropped")
    return None


def _gain(score: tuple[int, int], following: tuple[int, int] | None) -> Outcome | None:
    if following is None:
        return None
    for player in PLAYERS:
        if following[player] > score[player] and following[other(player)] == score[other(player)]:
            return Outcome(player, following[player] - score[player], "resigned")
    return None

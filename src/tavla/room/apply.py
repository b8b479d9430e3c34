"""From a log to a state. Replaying never rolls, asks a bot or judges legality again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, assert_never

from tavla.room.clock import charged, handed_over, new_clock, renewed
from tavla.room.events import LOG_FORMAT, Ended, Entry, Event, Rolled
from tavla.room.plays import with_play_view
from tavla.room.settings import first_match, new_match
from tavla.room.state import Allowance, ProvenRoll, RoomState, Seat, Typed, put
from tavla.rules.dice import ROLLS, Dice
from tavla.rules.errors import FormatError
from tavla.rules.game import (
    Resignation,
    Result,
    with_beaver,
    with_choice,
    with_dice,
    with_steps,
    with_take,
)
from tavla.rules.match import Match, scored, with_game
from tavla.rules.position import Player, other

REMEMBERED_REQUESTS = 20

# A seat must act between any two of its opponent's rolls, so it can miss no more than these.
_REMEMBERED_ROLLS = 3

# These events leave `decision` unchanged, so the other seat's simultaneous request stays valid.
_KEEP_DECISION = {"committed", "linked", "readied", "asked_rematch", "renamed", "extended"}

_ROLL_NUMBER = {roll: number for number, (roll, _) in enumerate(ROLLS)}
_NEITHER = (False, False)


def replay(entries: Iterable[Entry]) -> RoomState:
    state = None
    for entry in entries:
        state = apply(state, entry)
    if state is None:
        raise FormatError("the room's log is empty")
    return state


def apply(state: RoomState | None, entry: Entry) -> RoomState:
    """The state after one more entry. The first is applied to None."""
    events, version = entry["events"], entry["version"]
    if state is None:
        state, events = _created(events[0], entry["at"]), events[1:]
    if version != state.version + 1:
        raise FormatError(f"the room's log goes from version {state.version} to {version}")
    if "spent" in entry:
        state = state._replace(clock=charged(state.clock, entry["spent"]))
    before = state
    for event in events:
        state = _after(state, event, entry)
    seats = state.seats
    if "seat" in entry:
        at = entry["seat"]
        accepted = (*seats[at].accepted, entry["request"])[-REMEMBERED_REQUESTS:]
        seats = (
            *seats[:at],
            seats[at]._replace(accepted=accepted, version=version),
            *seats[at + 1 :],
        )
    kinds = {event["type"] for event in events}
    state = state._replace(
        version=version,
        at=entry["at"],
        decision=state.decision if kinds <= _KEEP_DECISION else version,
        seats=seats,
        clock=handed_over(state, fresh="next_game" in kinds),
    )
    if not state.arrangement:
        return state
    begins_game = before.phase in ("opening", "over") and "rolled" in kinds
    return state._replace(allowance=renewed(state, () if begins_game else before.awaited))


def _created(event: Event, at: int) -> RoomState:
    if event["type"] != "created":
        raise FormatError("the room's log does not begin with its creation")
    if event["format"] > LOG_FORMAT:
        raise FormatError("this room was stored by a newer version of Tavla")
    settings = event["settings"]
    return RoomState(
        event["code"],
        settings,
        first_match(settings),
        new_clock(settings),
        created_at=at,
        arrangement=event.get("arrangement"),
    )


def _after(state: RoomState, event: Event, entry: Entry) -> RoomState:
    match, game = state.match, state.match.game
    match event["type"]:
        case "created":
            raise FormatError("the room's log holds a second creation")
        case "seated":
            seat = Seat(event["key"], event["name"], event["level"])
            seat = seat._replace(bot=event.get("bot", False), rating=event.get("rating"))
            return state._replace(seats=(*state.seats, seat))
        case "renamed":
            seat = state.seats[event["player"]]._replace(name=event["name"])
            return state._replace(seats=put(state.seats, event["player"], seat))
        case "unseated":
            return state._replace(seats=state.seats[:1])
        case "closed":
            return state._replace(closed=True)
        case "cancelled":
            return state._replace(cancelled=True, absent=tuple(event["absent"]))
        case "extended":
            return state._replace(allowance=Allowance(entry["at"], event["due_at"]))
        case "committed":
            if "nonce" in event:
                seat = state.seats[event["player"]]._replace(nonce=event["nonce"])
                state = state._replace(seats=put(state.seats, event["player"], seat))
            strand = state.strands[event["player"]]
            strand = strand._replace(ends=(*strand.ends, event["end"]))
            return state._replace(strands=put(state.strands, event["player"], strand))
        case "linked":
            strand = state.strands[event["player"]]
            strand = strand._replace(sent=state.next_roll, link=event["link"])
            return state._replace(strands=put(state.strands, event["player"], strand))
        case "fixed":
            return state._replace(seed=event["seed"])
        case "readied" | "asked_rematch":
            return state._replace(agreed=put(state.agreed, event["player"], True))
        case "opened":
            throws = tuple((first, second) for first, second in event["throws"])
            state = _correctable(state, None, throws[-1])
            return _in_game(state, turn=event["player"])._replace(throws=throws, agreed=_NEITHER)
        case "rolled":
            return _rolled(state, event)
        case "corrected":
            assert state.typed
            return state.typed.before._replace(seats=state.seats, clock=state.clock)
        case "played":
            plays = with_play_view(state.plays, game, event)
            match = with_game(match, with_steps(game, event["player"], event["steps"]))
            return state._replace(match=match, plays=plays, offered=_NEITHER)
        case "chose":
            return state._replace(match=with_game(match, with_choice(game, event["die"])))
        case "beavered":
            return state._replace(match=with_game(match, with_beaver(game, event["player"])))
        case "doubled":
            return _in_game(state, doubled=True)
        case "took":
            return state._replace(match=with_game(match, with_take(game, event["player"])))
        case "offered":
            state = state._replace(offered=put(state.offered, event["player"], True))
            return _in_game(state, resignation=Resignation(event["player"], event["value"]))
        case "refused":
            return _in_game(state, resignation=None)
        case "ended":
            return _ended(state, event)
        case "stopped":
            return _between_games(state, replace(match, stopped=True))
        case "next_game":
            match = match.next_game()
            return state._replace(
                match=match,
                throws=(),
                plays=(),
                rolled=(0, 0),
                agreed=_NEITHER,
                offered=_NEITHER,
                typed=None,
            )
        case "next_match":
            return RoomState(
                state.code,
                state.settings,
                new_match(state.settings),
                new_clock(state.settings),
                seats=state.seats,
                match_number=state.match_number + 1,
                wins=state.wins,
                played=state.played,
                created_at=state.created_at,
                began=entry["version"],
            )
        case _:
            assert_never(event)


def _ended(state: RoomState, event: Ended) -> RoomState:
    winner, ending = event["winner"], event["ending"]
    if state.arrangement and not state.under_way and winner is not None:
        state = state._replace(absent=(other(winner),))
    match = scored(state.match, Result(winner, event["points"], event["value"], ending))
    # Dice can end a game by mistake. Every other ending was somebody's choice.
    typed = state.typed if ending in ("borne_off", "drawn") else None
    return _between_games(state, match)._replace(next_roll=state.next_roll + 1, typed=typed)


def _between_games(state: RoomState, match: Match) -> RoomState:
    winner, played = match.winner, state.played + match.is_over
    wins = state.wins if winner is None else put(state.wins, winner, state.wins[winner] + 1)
    return state._replace(match=match, wins=wins, played=played, agreed=_NEITHER, typed=None)


def _rolled(state: RoomState, event: Rolled) -> RoomState:
    player, (first, second) = event["player"], event["dice"]
    counts = list(state.tally[player])
    counts[_ROLL_NUMBER[max(first, second), min(first, second)]] += 1
    match, rolls = state.match, state.rolls
    is_opening_throw = state.throws and not match.game.turns and not match.rules.reroll_opening
    if is_opening_throw:
        state = state._replace(openings=put(state.openings, player, state.openings[player] + 1))
    else:
        state = _correctable(state, player, (first, second))
    if state.checked:
        links = state.strands[0].link, state.strands[1].link
        throws = () if match.game.turns else state.throws
        roll = ProvenRoll(
            state.next_roll, match.number, player, links, throws, (first, second), match.game.turns
        )
        rolls = (*rolls, roll)[-_REMEMBERED_ROLLS:]
    return state._replace(
        match=with_game(match, with_dice(match.game, (first, second))),
        tally=put(state.tally, player, tuple(counts)),
        rolled=put(state.rolled, player, state.rolled[player] + 1),
        next_roll=state.next_roll + 1,
        rolls=rolls,
    )


def _correctable(state: RoomState, player: Player | None, dice: Dice) -> RoomState:
    if state.settings["dice"] != "entered":
        return state
    return state._replace(typed=Typed(player, dice, state._replace(typed=None)))


def _in_game(state: RoomState, **changes: Any) -> RoomState:
    return state._replace(match=with_game(state.match, replace(state.match.game, **changes)))

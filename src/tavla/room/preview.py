"""Steps that a player has staged and not yet confirmed, for the others to watch."""

from tavla.room.messages import StagedMessage, StageMessage
from tavla.room.state import RoomState
from tavla.rules.position import Player
from tavla.rules.turn import turn_graph


def preview(state: RoomState, seat: Player, message: StageMessage) -> StagedMessage | None:
    """None unless the steps begin a legal play of the roll that this seat now has."""
    game = state.match.game
    if state.phase != "move" or game.actor != seat or message["seen"] != state.version:
        return None
    assert game.dice
    nodes = turn_graph(game.position, game.dice, state.match.rules)
    node, steps = nodes[0], []
    for wanted in message["steps"]:
        edge = next((edge for edge in node.edges if edge[0][:3] == tuple(wanted)), None)
        if edge is None:
            return None
        step, node = edge[0], nodes[edge[1]]
        steps.append((step.source, step.target, step.die, step.hit))
    return {"type": "staged", "version": state.version, "steps": steps}

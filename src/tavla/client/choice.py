"""What a bot asks for on a view. It never leaves, claims, resigns or asks for a rematch."""

from tavla.bots.bot import Bot
from tavla.room.actions import Action
from tavla.room.shown import shown_match
from tavla.room.view import View


def choice(view: View, bot: Bot) -> Action | None:
    """None when nothing is awaited from this seat."""
    allowed = view["allowed"]
    if "commit" in allowed:
        return {"type": "commit"}
    if "ready" in allowed:
        return {"type": "ready"}
    if "double" in allowed and bot.offers_double(shown_match(view)):
        return {"type": "double"}
    if "roll" in allowed:
        return {"type": "roll"}
    if "confirm" in allowed:
        steps = bot.choose_play(shown_match(view)).steps
        return {"type": "confirm", "steps": [(s.source, s.target, s.die) for s in steps]}
    if "take" in allowed:
        return {"type": "take" if bot.takes_double(shown_match(view)) else "drop"}
    if "accept" in allowed:
        return {"type": "accept" if bot.accepts_resignation(shown_match(view)) else "refuse"}
    return None

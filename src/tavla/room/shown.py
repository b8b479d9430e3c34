"""From a view back to the match that it shows, for a client that has the rules."""

from tavla.room.view import View
from tavla.rules.game import Cube, Game, Resignation, Result
from tavla.rules.match import Match
from tavla.rules.ruleset import Ruleset


def shown_match(view: View) -> Match:
    dice, cube, offer, result = view["dice"], view["cube"], view["offer"], view["result"]
    game = Game(
        (tuple(view["sides"][0]), tuple(view["sides"][1])),
        view["turn"],
        (dice[0], dice[1]) if dice else None,
        Cube(cube["value"], cube["owner"]) if cube else Cube(),
        view["phase"] == "double",
        Resignation(offer["player"], offer["value"]) if offer else None,
        Result(result["winner"], result["points"], result["value"], result["ending"])
        if result
        else None,
        view["turns"],
    )
    rules, score = Ruleset.named(view["terms"]["rules"]["name"]), view["score"]
    length, number = view["terms"]["length"], view["game_number"]
    return Match(rules, length, game, (score[0], score[1]), number, view["crawford"])

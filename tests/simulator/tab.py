"""A player's tab: the real client on a bad network, choosing at random."""

import itertools

from tavla.client.seat import Seat
from tavla.room.messages import PAGE_REVISION
from tests.room.seats import random_steps
from tests.simulator.connection import Connection
from tests.simulator.ledger import require


class Tab(Connection):
    def __init__(self, name, home, ledger, plan):
        super().__init__(home)
        self.ledger, self.plan, self.seat, self._thinking = ledger, plan, None, False
        self._ids = (f"{name}-{number}" for number in itertools.count())

    def new_id(self):
        return next(self._ids)

    def begin(self, way, *details):
        self.seat = getattr(Seat, way)(*details, self.new_id)
        self.connect(self.seat)

    def send(self, messages):
        """A page gives its revision with each message that gives the protocol."""
        super().send(
            [each | {"page": PAGE_REVISION} if "protocol" in each else each for each in messages]
        )

    def sent_to_me(self, message, is_open):
        if view := message.get("view"):
            stored = self.home.disk.length(view["code"])
            require(view["version"] <= stored, "a view was sent before it was stored")
        self.ledger.told(message)

    def received(self, message):
        request, before = self.seat.request, self.seat.view
        super().received(message)
        if request and not self.seat.request:
            self.ledger.answered(request, self.seat.refused)
        # Only news prompts an action: one made on a whim would heal a stale view by being refused.
        news = self.seat.view is not before or self.seat.request is not request
        if news and not self._thinking:
            self._thinking = True
            self.home.loop.call_later(self.rng.expovariate(1 / self.plan.thought), self._act)

    def _act(self):
        self._thinking = False
        view = self.seat.view
        if view and not (self.seat.request or self.asleep) and (action := self._choice(view)):
            if action["type"] == "confirm" and self.rng.random() < 0.1:
                self.send(
                    [{"type": "stage", "seen": view["version"], "steps": action["steps"][:1]}]
                )
            messages = self.seat.act(action)
            self.ledger.asked(self.seat.request, view)
            self.send(messages)

    def _choice(self, view):
        rng, allowed, plan = self.rng, view["allowed"], self.plan
        if "rematch" in allowed:
            return {"type": "rematch"} if view["match_number"] < plan.matches else None
        if "resign" in allowed and view["turns"] >= plan.turns and rng.random() < 0.5:
            return {"type": "resign", "value": view["resign_value"]}
        if "resign" in allowed and rng.random() < 0.04:
            return {"type": "resign", "value": 1}
        if "leave" in allowed and rng.random() < plan.leaving:
            return {"type": "leave"}
        if "confirm" in allowed:
            return {"type": "confirm", "steps": random_steps(view["graph"], rng)}
        if "choose" in allowed:
            return {"type": "choose", "die": rng.randint(1, 6)}
        odds = {"commit": 1, "ready": 1, "roll": 9, "double": 1, "take": 4, "drop": 1}
        odds = {k: n for k, n in (odds | {"accept": 1, "refuse": 6}).items() if k in allowed}
        return {"type": rng.choices(list(odds), list(odds.values()))[0]} if odds else None

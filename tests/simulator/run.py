"""One seed: a match in a storm, then calm weather in which it must finish for everyone."""

from tavla.formats.match_json import from_saved
from tavla.room.verify import verify
from tests.simulator.ledger import Ledger, require
from tests.simulator.storm import Plan, Storm, played
from tests.simulator.tab import Tab

_PRESETS = ("coffeehouse", "strict", "backgammon")
_OTHER_GAMES = ("plakoto", "fevga", "nardy", "gulbahar", "acey-deucey", "hypergammon", "tavli")


def simulate(seed):
    """Returns the room's log. Raises if any promise is broken."""
    return played(seed, ("cluster", "server", "cluster", "worker")[seed % 4], _Run)


class _Run(Storm):
    def __init__(self, home):
        super().__init__(home)
        self.ledger = Ledger(self.outages)
        whole = self.rng.random() < 0.05
        turns = 1000 if whole else self.rng.randint(1, 14)
        self.plan = Plan(self.rng.choice([1, 1, 2]), turns, self.rng.choice([0.02, 0.3]))
        self.settings = {
            "rules": self.rng.choice(self.rng.choice([_PRESETS, _PRESETS, _OTHER_GAMES])),
            "length": 1 if whole else self.rng.choice([1, 3, 3]),
            "dice": "checked",
            "clock": self.rng.choice([None, None, {"reserve": 30, "delay": 2}]),
        }

    def play(self):
        secrets = [self.rng.randbytes(32).hex() for _ in range(2)]
        self.disturb()
        host = self._tab("creating", secrets[0], "Ayşe", self.settings)
        self.until(lambda: host.seat.view)
        code = host.seat.view["code"]
        guest = self._tab("joining", secrets[1], "Can", code)
        if self.rng.random() < 0.3:
            self.until(lambda: guest.seat.view)
            self._tab("returning", self.rng.choice(secrets), code)
        self.until(lambda: all(self._finished(tab.seat.view) for tab in self.tabs))
        for tab in (host, guest):
            tab.send(tab.seat.fetch(1))
        self.until(lambda: host.seat.records and guest.seat.records)
        require(len(self.home.disk.logs) == 1, "one `create` made several rooms")
        log = self.home.disk.log(code)
        self.ledger.check(log)
        require(host.seat.records == guest.seat.records, "the seats' records differ")
        verify(from_saved(host.seat.records[1]))
        return log

    def _finished(self, view):
        return view and (view["phase"], view["match_number"]) == ("finished", self.plan.matches)

    def _tab(self, way, *details):
        tab = Tab(f"tab{len(self.tabs)}", self.home, self.ledger, self.plan)
        self.tabs.append(tab)
        tab.begin(way, *details)
        return tab

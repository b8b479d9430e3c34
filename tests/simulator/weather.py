"""How badly the network and the disk behave. Chances are for each message or operation."""

from dataclasses import dataclass


@dataclass
class Weather:
    loss: float = 0
    copies: float = 0
    latency: float = 0
    """The mean delay in seconds. Each message has its own, so they overtake each other."""
    disk_errors: float = 0
    disk_latency: float = 0

    def clear(self):
        self.loss = self.copies = self.disk_errors = 0

    def delays(self, rng):
        """When each copy of one message arrives."""
        if rng.random() < self.loss:
            return []
        count = 2 if rng.random() < self.copies else 1
        return [0.001 + self.latency * rng.expovariate(1) for _ in range(count)]

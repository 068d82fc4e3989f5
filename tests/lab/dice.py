"""A subject whose answers are known: score = 10 a + b + luck, where luck is 0 to 1 by the seed."""

from random import Random

import attrs

from farmtale_sim.lab.subject import Run


@attrs.frozen
class Dice:
    keys = ("a", "b", "idle", "stream")
    headline = ("score",)

    a: float = 0
    b: float = 0
    idle: float = 0
    stream: int = 0

    @classmethod
    def of(cls, parameters):
        return cls(**parameters)

    def check(self, pack):
        pass

    def metric_names(self, pack):
        return ["score"]

    def run(self, pack, seed):
        return Run({"score": 10 * self.a + self.b + Random(f"{self.stream}/{seed}").random()})

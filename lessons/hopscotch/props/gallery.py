"""An experiment that keeps its latest trials on show."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from chalkboard.player import Context
from chalkboard.player.activities.experiment import Experiment
from chalkboard.player.lesson import State
from chalkboard.web.visit import Action

ON_SHOW = 100


@dataclass(frozen=True)
class Gallery(Experiment):
    """Its `picture` is given a list of samples, the newest last."""

    def act(self, state: State, action: Action, context: Context, rng: Random) -> State:
        if action.do != "run":
            return super().act(state, action, context, rng)
        samples = deque[Any](state["last"][1] if state["last"] else (), maxlen=ON_SHOW)

        def kept(rng: Random) -> tuple[bool, Any]:
            outcome = self.trial(rng)
            samples.append(outcome[1])
            return outcome

        after = Experiment.act(replace(self, trial=kept), state, action, context, rng)
        return {**after, "last": [after["last"][0], list(samples)]} if after["last"] else after

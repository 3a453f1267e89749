"""The network of `turn.network` in NumPy and on batches, with the gradients that train it."""

import numpy as np

from fivedice.coach.kernels.lanes import Floats
from fivedice.coach.learned.matrices import Weights
from fivedice.coach.learned.turn.network import EMBEDDING, TOWER


class Pass:
    """One batch of features, (positions, columns, inputs), taken through the network."""

    def __init__(self, weights: Weights, features: Floats) -> None:
        self._weights = weights
        self._features = features.swapaxes(0, 1)
        towers = np.empty((*features.shape[:2], TOWER), np.float32)
        np.matmul(self._features, weights["tower_in"], out=towers.swapaxes(0, 1))
        # With the towers side by side, one product both applies `tower_out` and adds them up.
        self._towers = _Bend(towers.reshape(len(features), -1))
        self._together = self._towers.output @ weights["tower_out"].reshape(-1, EMBEDDING)
        self._bent = _Bend(self._together)
        self._mixed = _Bend(self._bent.output @ weights["mixer"] + weights["mixer_bias"])
        output = self._together @ weights["direct"] + self._mixed.output @ weights["mixer_out"]
        self.remainders: Floats = output[:, 0]
        """In the sheet's units."""

    def gradients(self, errors: Floats) -> Weights:
        """For each weight, the slope of `errors @ remainders`."""
        weights, at_output = self._weights, errors[:, None]
        at_mixer = self._mixed.back(at_output * weights["mixer_out"].T)
        at_together = self._bent.back(at_mixer @ weights["mixer"].T)
        at_together += at_output * weights["direct"].T
        at_towers = self._towers.back(at_together @ weights["tower_out"].reshape(-1, EMBEDDING).T)
        at_towers = at_towers.reshape(len(errors), -1, TOWER).swapaxes(0, 1)
        return {
            "tower_in": self._features.swapaxes(1, 2) @ at_towers,
            "tower_out": (self._towers.output.T @ at_together).reshape(-1, TOWER, EMBEDDING),
            "direct": self._together.T @ at_output,
            "mixer": self._bent.output.T @ at_mixer,
            "mixer_bias": at_mixer.sum(axis=0, keepdims=True),
            "mixer_out": self._mixed.output.T @ at_output,
        }


class _Bend:
    """The rounded ReLU. With s for its slope, it is s × (x + 1 − s) everywhere."""

    def __init__(self, x: Floats) -> None:
        output = x + 1
        self._slope = output * 0.5
        self._slope.clip(0, 1, out=self._slope)
        output -= self._slope
        output *= self._slope
        self.output = output

    def back(self, at_output: Floats) -> Floats:
        at_output *= self._slope
        return at_output

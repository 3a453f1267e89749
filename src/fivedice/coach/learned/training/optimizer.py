"""SOAP (Vyas and others, 2024): Adam, in the axes along which each matrix's gradients vary.

The targets here are nearly free of noise and the features are strongly correlated, which is where
plain Adam crawls. The matrices are small, so their axes are cheap to find.
"""

import numpy as np

from fivedice.coach.kernels.lanes import Floats

MOMENTUM = 0.9
MEMORY = 0.99
STEPS_BETWEEN_AXES = 40
_TINY = 1e-12


class Soap:
    """Moves one matrix, or a stack of them, in place."""

    def __init__(self, weights: Floats) -> None:
        *stack, rows, columns = weights.shape
        self._weights = weights
        self._steps = 0
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)  # In the turned axes.
        self._row_spread = np.zeros((*stack, rows, rows), np.float32)
        self._column_spread = np.zeros((*stack, columns, columns), np.float32)
        self._row_axes, self._column_axes = self._row_spread, self._column_spread

    def step(self, gradient: Floats, rate: float) -> None:
        self._row_spread += (1 - MEMORY) * (gradient @ gradient.mT - self._row_spread)
        self._column_spread += (1 - MEMORY) * (gradient.mT @ gradient - self._column_spread)
        if self._steps % min(STEPS_BETWEEN_AXES, 1 + self._steps // 4) == 0:
            self._find_axes()
        self._steps += 1

        turned = self._row_axes.mT @ gradient @ self._column_axes
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._square += (1 - MEMORY) * (turned * turned - self._square)
        unbias = (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        move = self._mean / np.sqrt(self._square + _TINY**2)
        self._weights -= (rate * unbias) * (self._row_axes @ move @ self._column_axes.mT)

    def _find_axes(self) -> None:
        row_axes = np.linalg.eigh(self._row_spread).eigenvectors
        column_axes = np.linalg.eigh(self._column_spread).eigenvectors
        rows, columns = row_axes.mT @ self._row_axes, self._column_axes.mT @ column_axes
        self._mean = rows @ self._mean @ columns
        self._square = (rows * rows) @ self._square @ (columns * columns)
        self._row_axes, self._column_axes = row_axes, column_axes

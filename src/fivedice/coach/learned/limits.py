"""The most that any sheet needs of each thing, which sizes the arrays that kernels work in."""

COLUMNS = 10
ROWS = 18
ROLLS_IN_A_TURN = 5
OUTCOMES_IN_A_ROW = 192  # Any sum of the dice, with other points on each of five rolls.
OUTCOMES = 10 * OUTCOMES_IN_A_ROW + 128
ROLLS = 462
HOLDS = 924

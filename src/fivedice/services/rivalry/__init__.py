"""Someone to beat: the daily game, challenges, a series of rematches, and the tally."""

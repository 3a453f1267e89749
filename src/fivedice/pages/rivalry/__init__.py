"""Someone to beat: the daily game, challenges, the tally, and what they add to a result."""

"""Someone to beat: the daily game, challenges, and what tallies and calendars count."""

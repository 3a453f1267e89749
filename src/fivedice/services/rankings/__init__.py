"""A player's own high scores, and everybody's leaderboards."""

"""The pages about games that have been played."""

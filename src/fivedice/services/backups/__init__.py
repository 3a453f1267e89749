"""One file with all that a player has, which restores on any host."""

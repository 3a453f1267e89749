"""The study page, for a game or for any position, and the drills."""

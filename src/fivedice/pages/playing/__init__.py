"""The pages that lead to a game, and the table itself."""

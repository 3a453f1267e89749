"""What the host says is worth a cheer, and how a game came out for each person."""

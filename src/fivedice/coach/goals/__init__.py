"""Playing for a goal: a total to reach, or the other players to beat."""

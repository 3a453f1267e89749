"""Getting better: a level and habits, drills, lessons and the guided games."""

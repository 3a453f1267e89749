"""What the coach has to say: hints, reviews and statistics."""

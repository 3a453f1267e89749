"""Players: their names, their devices, and their right to leave."""

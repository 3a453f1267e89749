"""Ports and processes: how the app gets onto a network."""

"""Hints, reviews and bots."""

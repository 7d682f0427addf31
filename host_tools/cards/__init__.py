"""Decks from the firmware's dealers, as JSON and as sheets to print."""

"""Notation, position IDs and match files. Standard library only."""

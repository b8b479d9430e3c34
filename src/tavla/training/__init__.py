"""Self-play and fitting."""

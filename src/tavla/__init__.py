"""Turkish backgammon."""

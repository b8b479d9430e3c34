"""What builds and packages Tavla. None of it is installed."""

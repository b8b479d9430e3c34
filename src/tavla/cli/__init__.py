"""The `tavla` command."""

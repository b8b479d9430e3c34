"""The coach: errors, luck and reasons."""

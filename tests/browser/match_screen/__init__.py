"""The table: its gestures, its pace and its layout."""

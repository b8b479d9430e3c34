"""The Room's driver in the browser."""

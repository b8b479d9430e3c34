"""The Bot protocol and the players that need no network weights."""

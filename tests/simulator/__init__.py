"""The real Room, drivers and client on a fake clock, network and disk. A seed replays any run."""

"""The Room: one match table's authority, free of clocks, sockets and random sources."""

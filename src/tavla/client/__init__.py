"""A client of the wire protocol: a seat without I/O, a bot to fill it, and a socket."""

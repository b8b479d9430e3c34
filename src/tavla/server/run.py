"""Running an application under uvicorn until it is told to stop."""

import gc
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from tavla.server.limits import FRAME_BYTES
from tavla.server.listening import BACKLOG
from tavla.server.sockets import BoundedProtocol


def run(app: ASGIApp, listener: socket.socket, proxies: Sequence[str] = ()) -> None:
    """Returns after SIGINT or SIGTERM, once every write under way has ended."""
    config = uvicorn.Config(
        app,
        ws=BoundedProtocol,
        ws_max_size=FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=15,
        ws_ping_timeout=20,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    _tune()
    # uvicorn raises the signal again once it has stopped, which would make that look like a crash.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run([listener])


def _tune() -> None:
    # A commit waits for the interpreter's lock, 5 ms at a time by default.
    sys.setswitchinterval(0.001)
    # A full collection stops every table. By default each large turn graph brings the next one
    # nearer; at these thresholds only lasting growth does, as when thousands of sockets open.
    gc.freeze()
    gc.set_threshold(10_000, 5, 5)
    if sys.platform != "win32":
        import resource

        # The usual soft limit is 1,024 open files, and each socket is one.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

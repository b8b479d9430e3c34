"""The web application: one node, joined to real sockets, a real database and the real time."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import Engine
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from tavla.server.database import shown
from tavla.server.first_moves.process import StepProcess
from tavla.server.first_moves.route import StepRoute
from tavla.server.health import check_rooms
from tavla.server.limits import Limits, log_limit
from tavla.server.metrics import Metrics
from tavla.server.node import Node
from tavla.server.peer import Arrival
from tavla.server.ports import StorageError, World
from tavla.server.previews import Previews
from tavla.server.proxies import Proxies
from tavla.server.sockets import AsgiSocket, origin_allowed
from tavla.server.static import CLIENT, client_files
from tavla.server.store import SqlStore, now
from tavla.server.tables import TICK_MS

_log = logging.getLogger("tavla")


class Options(NamedTuple):
    limits: Limits
    proxies: Proxies
    origins: frozenset[str] = frozenset()
    metrics: bool = False
    first_moves: bool = False
    client: Path = CLIENT


def build_app(engine: Engine, options: Options) -> ASGIApp:
    store = SqlStore(engine)
    bus = None
    if engine.dialect.name == "postgresql":
        from tavla.server.bus import PostgresBus, require_notifications

        require_notifications(engine)
        bus = PostgresBus(engine)
    world = World(store, now, secrets.token_bytes, bus.publish if bus else None)
    node = Node(world, options.limits, options.origins)
    metrics = Metrics(node) if options.metrics else None
    steps = StepProcess()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        work = [_tick(node), bus.run(node)] if bus else [_tick(node)]
        tasks = [asyncio.create_task(each) for each in work]
        if options.first_moves:
            await steps.start()
        _log.info("started", extra={"database": shown(engine.url)})
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await steps.stop()
        await node.close()
        await store.close()
        _log.info("stopped")

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    checking: asyncio.Task[PlainTextResponse] | None = None

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> PlainTextResponse:
        # Requests share a check under way, so that many of them cannot hold up the players' reads.
        nonlocal checking
        if checking is None or checking.done():
            checking = asyncio.create_task(_health(store))
        return await asyncio.shield(checking)

    if metrics:

        @app.get("/metrics")
        async def figures() -> Response:
            return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    if options.first_moves:
        step = GZipMiddleware(StepRoute(steps, options.limits, options.proxies), compresslevel=4)
        app.routes.append(Route("/step", step, methods=["POST"]))

    app.mount("/", Previews(client_files(options.client), options.client, node, options.proxies))
    return _Sockets(app, node, options, metrics)


class _Sockets:
    """Takes WebSockets before FastAPI, whose wrappers would be paid for on every message."""

    def __init__(self, app: ASGIApp, node: Node, options: Options, metrics: Metrics | None) -> None:
        self._app, self._node, self._options, self._metrics = app, node, options, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        await receive()
        headers, options = Headers(scope=scope), self._options
        if scope["path"] != "/ws" or not origin_allowed(headers, options.origins):
            self._node.counts["error", "origin"] += 1
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        socket = AsgiSocket(send)
        host = options.proxies.client(scope["client"][0] if scope["client"] else "", headers)
        gateway = self._node.gateway
        peer = gateway.opened(socket, Arrival(host, headers.get("host", ""), "origin" in headers))
        if peer is None:
            full = len(gateway.peers) >= options.limits.sockets
            log_limit("sockets" if full else "sockets-per-address")
            return
        try:
            while socket.open and (message := await receive())["type"] == "websocket.receive":
                began = time.perf_counter()
                await gateway.received(peer, message.get("text") or message.get("bytes") or "")
                if self._metrics:
                    self._metrics.handling.observe(time.perf_counter() - began)
        finally:
            gateway.closed(peer)


async def _health(store: SqlStore) -> PlainTextResponse:
    try:
        await store.read(check_rooms)
    except StorageError as error:
        return PlainTextResponse(f"{error}\n", 503)
    return PlainTextResponse("ok\n")


async def _tick(node: Node) -> None:
    while True:
        try:
            node.tick()
        except Exception:
            _log.exception("tick failed")
        await asyncio.sleep(TICK_MS / 1000)

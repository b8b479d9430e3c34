"""The web application: one node, joined to real sockets, a real database and the real time."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import Engine
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tavla.room.codes import new_code
from tavla.server.database import shown
from tavla.server.limits import DAY, Limits
from tavla.server.metrics import Metrics
from tavla.server.node import Node
from tavla.server.ports import StorageError, World
from tavla.server.sockets import AsgiSocket, origin_allowed
from tavla.server.static import CLIENT, ClientFiles
from tavla.server.store import SqlStore
from tavla.server.tables import TICK_MS

_SWEEP_SECONDS = 10

_log = logging.getLogger("tavla")


class Options(NamedTuple):
    limits: Limits = Limits()
    origins: frozenset[str] = frozenset()
    metrics: bool = False
    client: Path = CLIENT


def now() -> int:
    return time.time_ns() // 1_000_000


def build_app(engine: Engine, options: Options) -> FastAPI:
    store = SqlStore(engine)
    bus = None
    if engine.dialect.name == "postgresql":
        from tavla.server.bus import PostgresBus

        bus = PostgresBus(engine.url)
    world = World(store, now, secrets.token_bytes, bus.publish if bus else None)
    node = Node(world, options.limits)
    metrics = Metrics(node) if options.metrics else None

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        work = [_tick(node), _forget_idle(node, store, options.limits)]
        work += [bus.run(node)] if bus else []
        tasks = [asyncio.create_task(each) for each in work]
        _log.info("started", extra={"database": shown(engine.url)})
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await node.tables.close()
        await store.close()
        _log.info("stopped")

    app = FastAPI(lifespan=lifespan, openapi_url=None)

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> PlainTextResponse:
        try:
            await store.versions([""])
        except StorageError as error:
            return PlainTextResponse(f"{error}\n", 503)
        return PlainTextResponse("ok\n")

    if metrics:

        @app.get("/metrics")
        async def figures() -> Response:
            return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    app.mount("/", ClientFiles(options.client))
    app.add_middleware(_Sockets, node=node, origins=options.origins, metrics=metrics)
    return app


class _Sockets:
    """Takes WebSockets before the router, whose wrappers would be paid for on every message."""

    def __init__(
        self, app: ASGIApp, node: Node, origins: frozenset[str], metrics: Metrics | None
    ) -> None:
        self._app, self._node, self._origins, self._metrics = app, node, origins, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        await receive()
        if scope["path"] != "/ws" or not origin_allowed(Headers(scope=scope), self._origins):
            self._node.counts["error", "origin"] += 1
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        socket = AsgiSocket(send)
        peer = self._node.opened(socket, scope["client"][0] if scope["client"] else "")
        if peer is None:
            return
        try:
            while socket.open and (message := await receive())["type"] == "websocket.receive":
                began = time.perf_counter()
                await self._node.received(peer, message.get("text") or message.get("bytes") or "")
                if self._metrics:
                    self._metrics.handling.observe(time.perf_counter() - began)
        finally:
            self._node.closed(peer)


async def _tick(node: Node) -> None:
    while True:
        try:
            node.tick()
        except Exception:
            _log.exception("tick failed")
        await asyncio.sleep(TICK_MS / 1000)


async def _forget_idle(node: Node, store: SqlStore, limits: Limits) -> None:
    # From a random place, so that a server which is often restarted still reaches every room.
    after = new_code(secrets.token_bytes(64))
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        with suppress(StorageError):
            waiting, idle = now() - limits.waiting_days * DAY, now() - limits.idle_days * DAY
            after, deleted = await store.forget_idle(after, waiting, idle)
            if deleted:
                node.counts["room", "deleted"] += deleted
                _log.info("idle rooms deleted", extra={"rooms": deleted})

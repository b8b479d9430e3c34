"""A dishonest server: it stands in front of an honest one, and rewrites what seat 1 is shown."""

import json
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from copy import deepcopy

from websockets.datastructures import Headers
from websockets.exceptions import WebSocketException
from websockets.http11 import Response
from websockets.sync.client import connect
from websockets.sync.server import serve


class Forger:
    """Passes messages on until a cheat has its chance, and forges every view from then on."""

    def __init__(self, cheat):
        self.cheat, self.before, self.forged = cheat, None, None

    def __call__(self, message):
        view = message.get("view")
        if not view or view["seat"] != 1:
            return message
        if not self.forged and self.before and self.cheat.when(self.before, view):
            self.forged = deepcopy(view)
            self.cheat.forge(self.forged, self.before)
        self.before = view
        return message | {"view": self.forged or view}


class Front:
    """`down` and `up` are given each message, and return it, another, or None to lose it."""

    def __init__(self, honest):
        self.honest, self.url = honest, None
        self.down = self.up = lambda message: message
        self.heard = []
        self.is_open = True
        self._clients = set()

    def cut(self):
        """Break every link, and refuse new ones until `is_open` is set again."""
        self.is_open = False
        for client in list(self._clients):
            client.close()

    def page(self, connection, request):
        if request.path == "/ws":
            return None if self.is_open else connection.respond(503, "closed")
        try:
            with urllib.request.urlopen(self.honest + request.path[1:]) as answer:
                headers = Headers({"Content-Type": answer.headers["Content-Type"]})
                return Response(200, "OK", headers, answer.read())
        except urllib.error.HTTPError as error:
            return connection.respond(error.code, "")

    def socket(self, client):
        self._clients.add(client)
        with connect(f"ws{self.honest.removeprefix('http')}ws", proxy=None) as server:
            threading.Thread(target=self._carry, args=(server, client, False), daemon=True).start()
            self._carry(client, server, True)
        self._clients.discard(client)

    def _carry(self, source, target, upward):
        with suppress(WebSocketException, OSError):
            for text in source:
                message = json.loads(text)
                if upward:
                    self.heard.append(message)
                if message := (self.up if upward else self.down)(message):
                    target.send(json.dumps(message))
        target.close()


@contextmanager
def front_of(honest):
    front = Front(honest)
    with serve(front.socket, "127.0.0.1", 0, process_request=front.page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        front.url = f"http://127.0.0.1:{server.socket.getsockname()[1]}/"
        yield front
        front.cut()

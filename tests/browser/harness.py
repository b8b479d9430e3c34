"""Real parts for browser tests and benchmarks: Chromium, `tavla serve` and a plain file server."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from filelock import FileLock

from tools.client import ROOT, STATIC, WEB, npm

PATIENCE_MS = 60_000

# Text that is still fading in has too little contrast.
_AXE = """() => {
    for (const each of document.getAnimations()) {
        if (each.effect.getTiming().iterations === 1) each.finish();
    }
    return axe.run({ preload: false });
}"""


def _phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = _phone(390, 844)
PHONE_LANDSCAPE = _phone(844, 390)
SMALL_PHONE = _phone(320, 568)
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

LAN_HOST = "tavla.test"
"""Reaches loopback, but the browser treats it as plain HTTP on a LAN: not a secure context."""

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)))"""


def on_lan(url):
    return url.replace("127.0.0.1", LAN_HOST)


def built_page(source, *flags):
    """The folder of a page for tests. It is built once, for every worker, after each change."""
    folder = ROOT / ".cache" / "pages" / source.name
    page = folder / "index.html"
    changed = max(file.stat().st_mtime for file in [STATIC / "sw.js", *source.iterdir()])
    with FileLock(ROOT / ".cache" / "build.lock"):
        if not page.exists() or page.stat().st_mtime < changed:
            output = ["--outDir", str(folder), "--emptyOutDir", "--logLevel", "error"]
            npm("exec", "--", "vite", "build", str(source), *output, *flags)
    return folder


def launch_chromium(playwright, *flags):
    """TAVLA_CHROMIUM, else a Chromium on PATH, else Playwright's own, installed on first use."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("TAVLA_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    # No other name resolves, so a page that needed a third party would fail here.
    hosts = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=path,
        args=[f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-quic", *flags],
    )


class Visitors:
    """Opens pages, each in a profile of its own, and gathers every error that they throw."""

    def __init__(self, browser):
        self.errors = []
        self._browser = browser
        self._contexts = []

    def __call__(self, url=None, device=PHONE, guarded=False, **options):
        """`options` go to Playwright's new_context. With no `url` the page is left blank.

        Unless `guarded`, a control takes a press as soon as it appears, which for a player it
        does not.
        """
        defaults = {"locale": "en-US", "service_workers": "block"}
        context = self._browser.new_context(**{**defaults, **device, **options})
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS)
        if not guarded:
            context.add_init_script("globalThis.tavlaTapDelay = 0")
        context.on(
            "weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error)
        )
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def pages(self):
        return [page for context in self._contexts for page in context.pages]

    def close(self):
        for context in self._contexts:
            context.close()


def accessibility_violations(page):
    """What axe finds on the page once it is at rest: one line for each element at fault."""
    page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    found = page.evaluate(_AXE)["violations"]
    return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def tavla_serve(database, *flags, port=None, command=(sys.executable, "-m", "tavla")):
    """A real server, as its address with a final slash."""
    port = port or free_port()
    url = f"http://127.0.0.1:{port}/"
    with subprocess.Popen(
        [*command, "serve", "--port", str(port), "--db", str(database), *flags],
        stdout=subprocess.DEVNULL,
    ) as process:
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while not _answers(url + "healthz"):
                assert process.poll() is None, "tavla serve stopped while starting"
                assert time.monotonic() < deadline, "tavla serve never became ready"
                time.sleep(0.1)
            yield url
        finally:
            process.terminate()


def _answers(url):
    try:
        with urllib.request.urlopen(url, timeout=5):
            return True
    except OSError:
        return False


class _Files(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {".wasm": "application/wasm", ".mjs": "text/javascript"}

    def translate_path(self, path):
        inside = path.startswith("/games/tavla/")
        return super().translate_path(path.removeprefix("/games/tavla") if inside else "/outside")

    def log_message(self, *_):
        pass


class _FileServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def file_server(folder):
    """Serves `folder` from a sub-folder with no headers of its own, as the plainest host would."""
    with _FileServer(("127.0.0.1", 0), partial(_Files, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/games/tavla/"
        finally:
            server.shutdown()

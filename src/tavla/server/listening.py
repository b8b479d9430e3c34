"""Taking a port, and saying where it can be reached."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import segno

from tavla.rules.errors import TavlaError

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        reason = "that is not a known host name or address"
    except OSError as error:
        reason = {
            errno.EADDRINUSE: "the port is taken; choose another with --port",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
            errno.EACCES: "this user may not use that port; choose another with --port",
        }.get(error.errno or 0, str(error))
    raise TavlaError(f"cannot listen on {host} port {port}: {reason}")


def announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    print(f"Tavla is at {_url('127.0.0.1' if address.is_unspecified else host, port)}")
    outer = _lan_address() if address.is_unspecified else None if address.is_loopback else host
    if outer:
        print(f"On a phone, open {_url(outer, port)} or scan this:")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(_url(outer, port)).terminal(compact=blocks, border=2)
    sys.stdout.flush()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _lan_address() -> str | None:
    """The address of the first interface that is up and is not loopback or link-local."""
    import ifaddr

    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            for each in adapter.ips:
                if isinstance(each.ip, str):
                    address = ip_address(each.ip)
                    if not (address.is_loopback or address.is_link_local):
                        return each.ip
    return None

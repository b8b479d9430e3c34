"""Taking a port, and saying where it can be reached."""

import errno
import socket
import sys
from ipaddress import ip_address

import ifaddr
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
    outer = _lan_addresses() if address.is_unspecified else [] if address.is_loopback else [host]
    if outer:
        print(f"On a phone, open {' or '.join(_url(each, port) for each in outer)} or scan this:")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(_url(outer[0], port)).terminal(compact=blocks, border=2)
    sys.stdout.flush()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _lan_addresses() -> list[str]:
    """Likeliest first: homes use 192.168/16, while containers and VPNs use 172.16/12 and 10/8."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))

"""Loopback ports that stay free until their server has started, and while it restarts.

A port got by binding to 0 would not: once let go, the system can give it to any other socket.
"""

import socket
from contextlib import suppress

# Below the ports that systems give out, and above the last that browsers refuse to use.
PORTS = range(11_000, 16_000)
BLOCK = 50


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


def _own_ports():
    """A process owns a block of ports for as long as it listens on the first of them."""
    claims = []
    for first in PORTS[::BLOCK]:
        with suppress(OSError):
            claims.append(socket.create_server(("127.0.0.1", first)))
            yield from filter(is_free, range(first + 1, first + BLOCK))
    raise RuntimeError(f"No port from {PORTS[0]} to {PORTS[-1]} is left.")


_ports = _own_ports()


def free_port():
    return next(_ports)

"""The port: taken before anything slow is done, and handed to uvicorn afterwards."""

import errno
import socket
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from denota.core.errors import DenotaError

MOST_CONNECTIONS = 512

_SECONDS_TO_FINISH = 60  # For calls under way at Ctrl-C. A query cannot be cut short from outside.


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any that is free."""
    try:
        address = ip_address("127.0.0.1" if host == "localhost" else host.strip("[]"))
    except ValueError:
        raise DenotaError(f"--host takes an address such as 127.0.0.1 or 0.0.0.0, not {host!r}.") from None
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise DenotaError(
                f"Port {port} is in use. Choose another with --port, or any with --port 0."
            ) from error
        raise DenotaError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply's body waits 40 ms.
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if ip_address(host).is_unspecified else f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}/"


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        http="h11",  # It bounds the size of headers.
        ws="none",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return uvicorn.Server(config)

"""Who may use the service.

Listening on loopback keeps out other machines, but not other sites' pages in the user's own browser. Such a
page can post here, which its Origin gives away. It can also point its own name at this machine, which the
Host gives away. Once other machines can reach the service, only a token tells its users from strangers.
"""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Self

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from denota.core.errors import DenotaError

_NAME = r"[a-z0-9._-]+"
_HOST = re.compile(rf"(?:\[([0-9a-f:.]+)\]|({_NAME}))(?::\d+)?")
_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]{16,}")
_ON_EVERY_REPLY = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


@dataclass(frozen=True)
class Access:
    """The default is right for a server on loopback."""

    token: str | None = field(default=None, repr=False)
    names: frozenset[str] = frozenset()  # What the server may be called, besides localhost and an address.

    @classmethod
    def on(cls, address: str, names: Iterable[str] = (), token: str | None = None) -> Self:
        """Makes a token if one is needed. A further name means a proxy, and so other machines."""
        names = frozenset(name.lower() for name in names) - {"localhost"}
        for name in names:
            if not re.fullmatch(_NAME, name):
                raise DenotaError(f"--allow-host takes a bare name such as data.example.org, not {name!r}.")
        if token is not None and not _TOKEN.fullmatch(token):
            raise DenotaError("DENOTA_TOKEN must be 16 or more letters, digits or any of . _ ~ + / = -")
        if token is None and (names or not ip_address(address).is_loopback):
            token = secrets.token_urlsafe(24)
        return cls(token, names)

    def admits(self, token: str) -> bool:
        return self.token is None or secrets.compare_digest(token.encode(), self.token.encode())

    def objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not (found := _HOST.fullmatch(host)) or not self._answers_to(found[1] or found[2]):
            return "The Host is not a name of this server. If it should be, start it with --allow-host NAME."
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "The Origin is another site. Only this server's own page may call it from a browser."
        return None

    def _answers_to(self, name: str) -> bool:
        try:
            return ip_address(name).is_loopback or self.token is not None
        except ValueError:
            return name == "localhost" or name in self.names


class Gate:
    """Checks the Host and Origin of each request, and tells the browser to run nothing but our scripts."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ON_EVERY_REPLY)
            await send(message)

        objection = scope["type"] != "lifespan" and self._access.objection(Headers(scope=scope))
        app = JSONResponse({"detail": objection}, 403) if objection else self._app
        await app(scope, receive, send_with_headers)

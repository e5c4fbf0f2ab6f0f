"""A server's URL, split so that its password can be kept out of everything that is shown or stored.

A password is supposed to be percent-encoded, but people paste it as it is. A standard parser then takes
the end of `p@ss` for the host, and the driver prints it in "unknown host". So the login is cut off here,
at the last `@`, before anything else reads the URL.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from denota.core.errors import SourceError

_SHOWN_SETTINGS = {"host", "port", "user", "dbname", "database", "unix_socket", "service", "options"}


@dataclass(frozen=True)
class Address:
    scheme: str
    user: str | None
    password: str | None = field(repr=False)
    host: str | None
    port: int | None
    database: str | None
    settings: dict[str, str] = field(repr=False)  # For the driver. They may hold passwords too.

    def __str__(self) -> str:
        """The URL without its secrets."""
        user = f"{self.user}@" if self.user else ""
        host = f"[{self.host}]" if self.host and ":" in self.host else self.host or ""
        port = f":{self.port}" if self.port else ""
        shown = urlencode({k: v for k, v in self.settings.items() if k in _SHOWN_SETTINGS}, safe="/")
        return f"{self.scheme}://{user}{host}{port}/{self.database or ''}{'?' if shown else ''}{shown}"


def read_address(url: str) -> Address:
    """Read `scheme[+driver]://[user[:password]@][host][:port][/database][?setting=value&...]`.

    >>> print(read_address("postgresql://ada:p@ss/word@localhost:5433/shop?sslpassword=x"))
    postgresql://ada@localhost:5433/shop
    """
    scheme, _, rest = url.strip().partition("://")
    front, *query = re.split(r"\?(?=\w+=)", rest, maxsplit=1)
    login, _, place = front.rpartition("@")
    user, _, password = login.partition(":")
    try:
        parts = urlsplit(f"//{place}")
        port = parts.port
        settings = dict(parse_qsl("".join(query), strict_parsing=True))
        if re.search("[:;=]", parts.path) or ("@" in rest and not login and "/" not in front):
            raise ValueError  # Part of a password may have been taken for something else.
    except ValueError:
        raise SourceError(
            "The database URL is not of the form scheme://user:password@host:port/database. "
            "In a password, write ? as %3F."
        ) from None
    return Address(
        scheme.partition("+")[0].lower(),
        unquote(user) or None,
        unquote(password) or None,
        unquote(parts.hostname or "") or None,
        port,
        unquote(parts.path[1:]) or None,
        settings,
    )

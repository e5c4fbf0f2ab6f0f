"""A model behind an OpenAI-compatible server: Ollama, vLLM, llama.cpp's server or a hosted one.

The client's defaults suit OpenAI's own service, and two of them would leak. Without an address it sends
everything to OpenAI, and with one it sends OpenAI's key there. So an address is required, and a key goes
only to the server that it is for.
"""

import os
import textwrap
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from denota.core.errors import DenotaError, LimitError, SourceError, require_extra
from denota.parsers.prompted.chat import TEMPERATURE, Message, Reply

DEFAULT_SECONDS = 120.0
RETRIES = 2  # Of a request that times out, is rate-limited or fails. The client waits as the server asks.
REPLY_TOKENS = (1024, 8192)  # The second is for a model that is cut off at the first, as one that reasons is.

_OLLAMA, _OPENAI = "http://localhost:11434/v1", "https://api.openai.com/v1"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# Servers differ in the fields that they accept, and name the one that they refuse.
_OPTIONAL_FIELDS = ("max_tokens", "max_completion_tokens", "temperature", "seed")


class RemoteChat:
    constrained = False

    def __init__(self, model: str, base_url: str | None, seconds: float = DEFAULT_SECONDS) -> None:
        require_extra("openai", "openai")
        self.name, self._model, self._seconds = f"openai:{model}", model, seconds
        self.url = check_url(base_url or os.environ.get("OPENAI_BASE_URL") or "")
        self._refused: set[str] = set()
        self._budgets: Sequence[int] = REPLY_TOKENS

    def replies(self, messages: Sequence[Message], draws: range, grammar: Callable[[], Any]) -> list[Reply]:
        return [self._reply(messages, draw) for draw in draws]  # Ollama ignores the field `n`.

    def _reply(self, messages: Sequence[Message], draw: int) -> Reply:
        for tokens in self._budgets:
            reply = self._request(messages, draw, tokens)
            if reply.complete:
                self._budgets = REPLY_TOKENS[REPLY_TOKENS.index(tokens) :]
                break
        return reply

    def _request(self, messages: Sequence[Message], draw: int, tokens: int) -> Reply:
        import openai

        length = "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens"
        wanted = {length: tokens, "temperature": TEMPERATURE if draw else 0, "seed": draw + 1}
        fields = {name: value for name, value in wanted.items() if name not in self._refused}
        try:
            response = self._client.chat.completions.create(model=self._model, messages=messages, **fields)
            choice = response.choices[0]
            text = choice.message.content or choice.message.refusal or ""
            return Reply(text.strip(), choice.finish_reason not in ("length", "content_filter"))
        except openai.APITimeoutError as error:
            raise LimitError(
                f"{self.url} gave no reply in {self._seconds:g} s. Allow it longer with --model-timeout."
            ) from error
        except openai.APIConnectionError as error:
            raise SourceError(f"Cannot reach {self.url}. Is the model's server running?") from error
        except openai.APIStatusError as error:
            named = (name for name in _OPTIONAL_FIELDS if name in fields and name in error.message)
            if error.status_code in (400, 422) and (field := next(named, None)):
                self._refused.add(field)
                return self._request(messages, draw, tokens)
            raise self._explain(error) from None  # Some servers quote the key.
        except (openai.OpenAIError, ValueError, AttributeError, LookupError, TypeError) as error:
            raise SourceError(f"{self.url} does not answer as an OpenAI-compatible server does.") from error

    def _explain(self, error: Any) -> DenotaError:
        detail = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        said = str(detail or "").replace(self._key, "...") if self._key else str(detail or "")
        said = f"{self.url} answered {error.status_code}: {textwrap.shorten(said, 300).rstrip('.')}."
        match error.status_code:
            case 401 | 403:
                return SourceError(f"{said} Put a key for it in {self._key_variable}.")
            case 404:
                return SourceError(
                    f"{said} Check the model's name, and whether --base-url should end in /v1."
                )
            case 429:
                return LimitError(
                    f"{said} Its rate limit or quota is used up. Try later, or fewer --samples."
                )
            case 400 | 413 | 422:  # The fault is in this one request, which is most likely too long.
                return LimitError(said)
        return SourceError(said)

    @property
    def _is_openais_own(self) -> bool:
        """Whether this is the server that the client's own environment variables are meant for."""
        return self.url == (os.environ.get("OPENAI_BASE_URL") or _OPENAI).strip().rstrip("/")

    @property
    def _key_variable(self) -> str:
        is_theirs = self._is_openais_own and not os.environ.get("DENOTA_API_KEY")
        return "OPENAI_API_KEY" if is_theirs else "DENOTA_API_KEY"

    @property
    def _key(self) -> str:
        return os.environ.get(self._key_variable, "").strip()

    @cached_property
    def _client(self) -> Any:
        import openai

        account = () if self._is_openais_own else ("OpenAI-Organization", "OpenAI-Project")
        withheld: Any = dict.fromkeys(account, openai.Omit())
        is_here = urlsplit(self.url).hostname in _THIS_MACHINE  # Then no proxy should see the request.
        return openai.OpenAI(
            base_url=self.url,
            api_key=self._key or "none",  # The client insists on one, and local servers ignore it.
            timeout=self._seconds,
            max_retries=RETRIES,
            default_headers=withheld,
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_here),
        )


def check_url(url: str) -> str:
    """The address without a final slash, if it can be a server's and is safe to show and to store."""
    try:
        parts = urlsplit(url := url.strip())
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise DenotaError(f"Name the model's server with --base-url: {_OLLAMA} for Ollama, or {_OPENAI}.")
    if parts.username or parts.password or parts.query:
        raise DenotaError("--base-url may hold no password and no query. Put a key in DENOTA_API_KEY.")
    return url.rstrip("/")

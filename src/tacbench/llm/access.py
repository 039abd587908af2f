"""Which server is asked, and which secrets it is shown."""

import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from tacbench.errors import SecretInSetting, TacbenchError

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
SHORTEST_SECRET = 12  # characters; a shorter key is a placeholder, and may well be a word of an answer
OPENAI_HEADERS = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}

_ADDRESS = re.compile(r"https?://(\[[\da-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/[^\s?#@]*)?")
_OPENAI = re.compile(r"https://([a-z]+\.)?api\.openai\.com(:443)?(/.*)?", re.IGNORECASE)
_VARIABLE = re.compile(r"auto|[A-Z_][A-Z\d_]*")


def check_access(base_url: str | None, api_key_env: str | None) -> None:
    """The messages do not repeat the values, which may hold a secret."""
    if base_url and not _ADDRESS.fullmatch(base_url):
        raise SecretInSetting(
            "base_url must be like http://127.0.0.1:8080/v1, with no user, password or query, since it is "
            "stored with each run; put a key in an environment variable, and name that in api_key_env"
        )
    if api_key_env and not _VARIABLE.fullmatch(api_key_env):
        raise SecretInSetting("api_key_env must name an environment variable, in capitals, and be no key")


@dataclass(frozen=True)
class Access:
    base_url: str
    api_key_env: str | None

    @property
    def is_local(self) -> bool:
        return urlsplit(self.base_url).hostname in THIS_MACHINE

    @property
    def variable(self) -> str | None:
        """Unless the user names it, OpenAI's key is for OpenAI alone."""
        if self.api_key_env == "auto":
            return "OPENAI_API_KEY" if _OPENAI.fullmatch(self.base_url) else None
        return self.api_key_env

    @property
    def key(self) -> str:
        return _secret(self.variable or "")

    def headers(self) -> dict[str, str]:
        headers = {"Authorization": self.key and f"Bearer {self.key}"}
        if _OPENAI.fullmatch(self.base_url):
            headers |= {header: _secret(variable) for header, variable in OPENAI_HEADERS.items()}
        return {header: value for header, value in headers.items() if value}

    def without_key(self, text: str, shortest: int = SHORTEST_SECRET) -> str:
        return text.replace(self.key, "[key]") if len(self.key) >= shortest else text


def _secret(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise TacbenchError(f"{variable} holds a character that no key has; set it again")
    return value

"""A sentence beside a coloured bar, under a cell or in a widget."""

import re
from dataclasses import dataclass
from html import escape

from IPython.display import display

from helpers.kernel import METADATA_KEY


def notice(text: str, kind: str, block: str = "") -> str:
    """Return HTML for text beside a coloured bar. `kind` is error, warn, info or success."""
    words = re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))
    if block:
        words += f"<pre>{escape(block)}</pre>"
    style = f"padding: 4px 8px; border-left: 4px solid var(--jp-{kind}-color1, grey)"
    return f'<div role="alert" class="mathjax_ignore" style="{style}">{words}</div>'


@dataclass
class _Said:
    html: str
    text: str
    mark: str

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, str]]:
        metadata = {METADATA_KEY: self.mark} if self.mark else {}
        return {"text/html": self.html, "text/plain": self.text}, metadata

    def __str__(self) -> str:
        """Return the plain text, for a script that cannot show HTML."""
        return self.text


def say(text: str, kind: str, mark: str = "", block: str = "") -> None:
    display(_Said(notice(text, kind, block), f"{text}\n{block}".strip(), mark))

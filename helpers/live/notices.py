"""A sentence beside a coloured bar, under a cell or in a widget."""

import re
from html import escape

from IPython.display import display

from helpers.kernel import METADATA_KEY


def notice(text: str, kind: str, block: str = "") -> str:
    """Escaped text beside a bar in one of the theme's colours: error, warn, info or success."""
    words = re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))
    if block:
        words += f"<pre>{escape(block)}</pre>"
    style = f"padding: 4px 8px; border-left: 4px solid var(--jp-{kind}-color1, grey)"
    return f'<div role="alert" class="mathjax_ignore" style="{style}">{words}</div>'


def say(text: str, kind: str, mark: str = "", block: str = "") -> None:
    words = {"text/html": notice(text, kind, block), "text/plain": f"{text}\n{block}".strip()}
    display(words, raw=True, metadata={METADATA_KEY: mark} if mark else {})

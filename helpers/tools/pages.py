"""A notebook that has been run, as one HTML page."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ..core.runtime import MARK
from .recording import RECORDING

SIGNATURE = '<meta name="generator" content="aoc2024">'
_HERE = Path(__file__).parent
_LIVE_ONLY = re.compile(r'<span class="live-only">.*?</span>')


def page(title: str, body: str, links: dict[str, str]) -> str:
    """`links` go at the top and the bottom, from an address to its words."""
    style = (_HERE / "page.css").read_text("utf-8") + HtmlFormatter().get_style_defs(".highlight")
    nav = "".join(f'<a href="{escape(to)}">{escape(words)}</a>' for to, words in links.items())
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">{SIGNATURE}'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title>'
        f"<style>{style}</style></head>"
        f"<body><nav>{nav}</nav><main>{body}</main><nav>{nav}</nav>"
        f"<script>{(_HERE / 'page.js').read_text('utf-8')}</script></body></html>\n"
    )


def title_of(notebook: NotebookNode) -> str:
    return str(notebook.cells[0].source.partition("\n")[0].lstrip("# "))


def prose(markdown: str) -> str:
    markdown = re.sub(r"(\]\(day\w+)\.ipynb", r"\1.html", _LIVE_ONLY.sub("", markdown))
    html = markdown2html_mistune(markdown)
    return re.sub(r'(?s)<a class="anchor-link".*?</a>|<script\b.*?</script>', "", html)


def body(notebook: NotebookNode, frames: str) -> str:
    """`frames` is the address of the folder of recorded frames."""
    parts = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts.append(prose(cell.source))
        elif cell.cell_type == "code":
            parts += [_code(cell), *(_output(output, frames) for output in cell.outputs)]
            if "needs a kernel" in marks_of(cell):
                parts.append(_get_live("To use this on your own input or program"))
    return "\n".join(parts)


def marks_of(cell: NotebookNode) -> set[str]:
    """What kinds of our own outputs the cell has."""
    return {output.get("metadata", {}).get(MARK) for output in cell.get("outputs", ())}


def _code(cell: NotebookNode) -> str:
    code = str(highlight(cell.source, PythonLexer(), HtmlFormatter()))
    code = code.replace("<pre>", '<pre tabindex="0">', 1)  # so that keys can scroll it
    if not cell.metadata.get("jupyter", {}).get("source_hidden"):
        return code
    summary = escape(cell.source.partition("\n")[0].lstrip("# "))
    return f'<details class="code"><summary>Code: {summary}</summary>{code}</details>'


def _output(output: NotebookNode, frames: str) -> str:
    data = output.get("data", {})
    text = (
        output.get("text")
        or data.get("text/plain")
        or f"{output.get('ename')}: {output.get('evalue')}"
    )
    if RECORDING in data:
        return _player(data[RECORDING], frames)
    if "image/png" in data:
        return f'<img alt="{escape(text)}" src="data:image/png;base64,{data["image/png"].strip()}">'
    if "text/html" in data:
        return re.sub(r"(?s)<script\b.*?</script>", "", f"<div>{data['text/html']}</div>")
    return f'<pre class="output" tabindex="0">{escape(text)}</pre>'


def _player(recording: dict[str, Any], folder: str) -> str:
    """The first frame and its words. page.js adds the controls."""
    index = 0
    for control in recording["controls"]:
        index = index * len(control["values"]) + control["first"]
    first = recording["frames"][index]
    pictures = "".join(
        f'<img src="{escape(folder)}/{name}" width="{width}" height="{recording["height"]}" '
        f'loading="lazy" alt="{escape(first["headline"])}">'
        for name, width in zip(first["pictures"], recording["widths"], strict=True)
    )
    hint = f"<p><b>Try:</b> {escape(recording['hint'])}</p>" if recording["controls"] else ""
    verb = {"drag": "To drag on this picture", "click": "To click on this picture"}
    data = json.dumps(recording | {"folder": folder}, separators=(",", ":")).replace("<", r"\u003c")
    return (
        f'<figure class="player">{hint}<div class="pictures">{pictures}</div><form></form>'
        f'<figcaption role="status"><b>{escape(first["headline"])}</b> '
        f"<span>{escape(first['detail'])}</span></figcaption>"
        + (_get_live(verb[recording["pointing"]]) if recording["pointing"] else "")
        + f'<script type="application/json">{data}</script></figure>'
    )


def _get_live(purpose: str) -> str:
    link = '<a href="index.html#The-live-notebooks">get the live notebook</a>'
    return f'<p class="note">{purpose}, {link}.</p>'

"""A notebook that has been run, as one HTML page."""

import os
import re
from base64 import b64encode
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbconvert
import nh3
from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

from aoc2024_tools.workspace.outputs import WIDGET_VIEW, mark_of
from helpers.kernel import NEEDS_A_KERNEL, PRIVATE

SIGNATURE = '<meta name="generator" content="aoc2024">'
PICTURE_TYPES = {".gif": "gif", ".jpeg": "jpeg", ".jpg": "jpeg", ".png": "png"}
PICTURE_TYPES |= {".svg": "svg+xml", ".webp": "webp"}
_HERE = Path(__file__).parent
# `pip install --target` puts nbconvert's templates here, where it does not look.
_TEMPLATES = str(Path(nbconvert.__file__).parents[1] / "share/jupyter/nbconvert/templates")
_LIVE_ONLY = re.compile(r'<span class="live-only">.*?</span>')
ONLY_LIVE = "This cell works only in a running notebook."
# Besides those that nh3 allows. None can run a script.
_ATTRIBUTES = {"class", "id", "open", "role", "style", "tabindex", "title"}
_ATTRIBUTES |= {"autocomplete", "data-recording", "loading", "media", "srcset"}
_TEMPLATE = """
{% extends "classic/base.html.j2" %}
{% block input %}
  {% if cell.metadata.get("jupyter", {}).get("source_hidden") %}
    <details class="code">
      <summary>Code: {{ cell.source.partition("\\n")[0].lstrip("# ") | e }}</summary>
      {{ super() }}
    </details>
  {% else %}
    {{ super() }}
  {% endif %}
{% endblock %}
"""


def page(title: str, body: str, links: dict[str, str]) -> str:
    """Wrap a body in a whole HTML page. `links` maps each address in its menu to its words."""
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
    prose = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return next(prose, "").strip().partition("\n")[0].lstrip("# ")


def body(notebook: NotebookNode, beside: Path, invitation: str) -> str:
    """Turn a notebook that has run into HTML, with the pictures from the folder `beside` in it.

    An exercise's output is replaced by the `invitation`.
    """
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            prose = _LIVE_ONLY.sub("", cell.source)
            cell.source = re.sub(r"(\]\(day\w+)\.ipynb", r"\1.html", prose)
        elif cell.cell_type == "code":
            cell.outputs = [_shown(o, invitation) for o in cell.outputs if mark_of(o) != PRIVATE]
    exporter = nbconvert.HTMLExporter(
        template_name="basic",
        raw_template=_TEMPLATE,
        extra_template_basedirs=[_TEMPLATES],
        extra_template_paths=[_TEMPLATES],
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    html, _ = exporter.from_notebook_node(notebook)
    html = html.replace("<pre>", '<pre tabindex="0">')  # so that keys can scroll it
    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | {"form", "picture", "source"},
        attributes=nh3.ALLOWED_ATTRIBUTES | {"*": _ATTRIBUTES},
        url_schemes=nh3.ALLOWED_URL_SCHEMES | {"data"},
        attribute_filter=partial(_address, beside),
        link_rel=None,
    )


def _address(beside: Path, tag: str, attribute: str, value: str) -> str | None:
    """Filter one HTML attribute: embed a local picture, and drop a link to a `data:` address."""
    if attribute == "href":
        return None if urlsplit(value.partition("/")[0]).scheme == "data" else value
    if (tag, attribute) == ("img", "src"):
        path = beside / unquote(value)
        if (kind := PICTURE_TYPES.get(path.suffix.lower())) and os.path.isfile(path):
            return f"data:image/{kind};base64,{b64encode(path.read_bytes()).decode()}"
    return value


def _shown(output: NotebookNode, invitation: str) -> NotebookNode:
    data = output.get("data", {})
    is_bare_widget = data.pop(WIDGET_VIEW, None) and data.keys() <= {"text/plain"}
    if mark_of(output) == "exercise":
        output.data = {"text/html": f"<p>{invitation}</p>"}
    elif is_bare_widget or mark_of(output) == NEEDS_A_KERNEL:
        output.data = {"text/html": f'<p class="note">{ONLY_LIVE}</p>'}
    elif "image/png" in data:
        output.metadata.setdefault("image/png", {}).setdefault("alt", data.get("text/plain"))
    return output

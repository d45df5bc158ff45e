"""The "Why is my answer wrong?" box."""

import re
from html import escape

import ipywidgets as widgets

from ..core.errors import InputError
from ..core.grids import Grid
from ..days import Day, Options
from ..debugging.diagnosis import Verdict, describe_test, judge
from .controls import LABEL_STYLE, button, menu, problem_html, slider_row

_NUMBER = re.compile(r"[0-9]{1,30}|[0-9]{1,3}([, _][0-9]{3}){1,9}")


class WhyBox(widgets.VBox):
    def __init__(self, day: Day) -> None:
        self._day = day
        self.part = menu("For part", [1, 2], 1)
        self.answer = widgets.Text(
            description="My answer",
            placeholder="what your program printed",
            continuous_update=False,
            style=LABEL_STYLE,
        )
        self.saving = widgets.IntText(100, description="Least saving", style=LABEL_STYLE)
        self.saving.layout.width = "180px"
        self.verdict = widgets.HTML()
        fields = [self.part, *[self.saving] * ("threshold" in day.options), self.answer]
        for field in fields:
            field.observe(lambda _: self._explain(), "value")
        title = widgets.HTML("<b>Why is my answer wrong?</b>")
        super().__init__(
            [title, slider_row(*fields, button("Explain", self._explain)), self.verdict]
        )

    def use(self, grid: Grid, options: Options) -> None:
        self._grid, self._options = grid, options
        self.saving.value = options.get("threshold", 100)
        self._explain()

    def _explain(self) -> None:
        typed = self.answer.value.strip()
        if not typed:
            self.verdict.value = ""
            return
        try:
            if not _NUMBER.fullmatch(typed):
                raise InputError(f"{typed!r} is not a whole number. Type the digits only.")
            if self.saving.value < 1:
                raise InputError("The least saving must be 1 or more.")
            self.verdict.value = "Running the known mistakes ..."
            answer, options = int(re.sub(r"\D", "", typed)), dict(self._options)
            if "threshold" in options:
                options["threshold"] = self.saving.value
            verdict = judge(self._day, self._grid, self.part.value, answer, options)
            self.verdict.value = _verdict_html(verdict, self.part.value)
        except Exception as error:  # JupyterLab shows nothing of a callback's exception.
            self.verdict.value = problem_html(error)


def _verdict_html(verdict: Verdict, part: int) -> str:
    items = "".join(
        f"<li><b>{escape(mistake.name)}.</b> {escape(mistake.explanation)} "
        f"<i>Fix:</i> {escape(mistake.fix)}<br>{escape(describe_test(mistake, part))}"
        f'<pre style="line-height:1.2;margin:6px 0">{escape(mistake.example)}</pre></li>'
        for mistake in verdict.mistakes
    )
    headline = escape(verdict.headline)
    return f'<div role="status" style="line-height:1.5">{headline}<ul>{items}</ul></div>'

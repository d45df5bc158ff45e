"""The "Why is my answer wrong?" box."""

import ipywidgets as widgets

from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.diagnosis import parse_answer
from helpers.days import Day, Options
from helpers.grids import Grid
from helpers.live.box import errors_shown
from helpers.live.controls import button, choice, number_box, row

CHECK = "check your program, as the help notebook shows"
LARGEST_OPTION = 10**9


class WhyBox(widgets.VBox):
    def __init__(self, day: Day) -> None:
        self._day = day
        self._map: tuple[str, Grid] | None = None
        self.part = choice("For part", [1, 2], 1).field
        self.answer = widgets.Text(
            description="My answer",
            placeholder="what your program printed",
            continuous_update=False,
        )
        # The options that bear on both parts. Your map keeps them in step with its explorer.
        self.fields = {
            name: choice(name.capitalize(), option.choices, option.default).field
            if option.choices
            else number_box(name.capitalize(), int(option.default), option.least, LARGEST_OPTION)
            for name, option in day.options.items()
            if option.parts == (1, 2)
        }
        self._chosen: set[str] = set()
        for name, field in self.fields.items():
            field.observe(lambda _, name=name: self._chosen.add(name), "value")
        self.verdict = widgets.HTML()
        inputs = [self.part, *self.fields.values(), self.answer]
        for field in inputs:
            field.observe(lambda _: self._explain(), "value")
        title = widgets.HTML("<b>Why is my answer wrong?</b> This never shows the right one.")
        super().__init__([title, row(*inputs, button("Explain", self._explain)), self.verdict])

    @property
    def options(self) -> Options:
        defaults = {name: option.default for name, option in self._day.options.items()}
        return defaults | {name: field.value for name, field in self.fields.items()}

    def use(self, name: str, grid: Grid, options: Options) -> None:
        """`options` suit the map, and fill in whatever the reader has not set."""
        self._map = None
        for option in options.keys() - self._chosen:
            self.fields[option].value = options[option]
            self._chosen.discard(option)
        self._map = name, grid
        self._explain()

    def _explain(self) -> None:
        self.verdict.value = ""
        if self._map is None or not self.answer.value.strip():
            return
        (name, grid), part = self._map, self.part.value
        left_open = {each for each in self.fields if self._day.options[each].choices} - self._chosen
        options = {each: value for each, value in self.options.items() if each not in left_open}
        with errors_shown(self.verdict):
            answer = parse_answer(self.answer.value)
            self.verdict.value = "Running the known mistakes ..."
            advice = about_verdict(self._day, grid, answer, part, name, options, CHECK)
            self.verdict.value = f'<div role="status">{advice.as_html()}</div>'

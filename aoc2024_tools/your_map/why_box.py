"""The "Why is my answer wrong?" box."""

import ipywidgets as widgets

from aoc2024_tools.why.advice import about_verdict
from aoc2024_tools.why.diagnosis import parse_answer
from helpers.days import Day, Options
from helpers.grids import Grid
from helpers.live.box import errors_shown
from helpers.live.controls import button, choice, number_box, row
from helpers.live.notices import notice

CHECK = "put your script in a %%check cell"
NO_MAP = "Give your map above, and this number will be judged on it."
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
        self.chosen: dict[str, object] = {}  # what the reader has set
        for name, field in self.fields.items():
            field.observe(lambda change, name=name: self.chosen.update({name: change.new}), "value")
        self.verdict = widgets.HTML()
        self.confirm = button("Use it as it stands", self._confirm)
        self.confirm.layout.display = "none"
        inputs = [self.part, *self.fields.values(), self.answer]
        for field in inputs:
            field.observe(lambda _: self._explain(), "value")
        title = widgets.HTML("<b>Why is my answer wrong?</b> This never shows the right one.")
        asking = row(*inputs, button("Explain", self._explain))
        super().__init__([title, asking, self.verdict, row(self.confirm)])

    @property
    def options(self) -> Options:
        defaults = {name: option.default for name, option in self._day.options.items()}
        return defaults | {name: field.value for name, field in self.fields.items()}

    def use(self, name: str, grid: Grid, chosen: Options) -> None:
        """Judge answers on this map from now on, with the `chosen` options or else the defaults."""
        self._map, chosen = None, dict(chosen)
        for option, field in self.fields.items():
            field.value = chosen.get(option, self._day.options[option].default)
        self.chosen.clear()
        self.chosen.update(chosen)
        self._map = name, grid
        self._explain()

    def _confirm(self) -> None:
        self.chosen.update({name: self.fields[name].value for name in numbers_of(self._day)})
        self._explain()

    def _explain(self) -> None:
        self.verdict.value, self.confirm.layout.display = "", "none"
        if not self.answer.value.strip():
            return
        if self._map is None:
            self.verdict.value = notice(NO_MAP, "info")
            return
        name, grid = self._map
        part = self.part.value
        unset = [each for each in numbers_of(self._day) if each not in self.chosen]
        if unset and len(grid) not in self._day.real_sides:
            question = f"This map is not full-sized, so which {unset[0]} did your program use?"
            self.verdict.value = notice(f"{question} Set it above.", "info")
            self.confirm.layout.display = None
            return
        with errors_shown(self.verdict):
            answer = parse_answer(self.answer.value)
            self.verdict.value = "Running the known mistakes ..."
            advice = about_verdict(self._day, grid, answer, part, name, self.chosen, CHECK)
            self.verdict.value = f'<div role="status">{advice.as_html()}</div>'


def numbers_of(day: Day) -> list[str]:
    """Name the day's numeric options that the box asks for, such as day 20's threshold."""
    return [name for name, each in day.options.items() if each.parts == (1, 2) and not each.choices]

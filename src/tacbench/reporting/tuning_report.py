"""What `tune` returns."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tacbench.evaluation.evaluation import Evaluation
from tacbench.evaluation.tuning import Choice
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.render import formats
from tacbench.reporting.report import write_charts
from tacbench.reporting.score_report import ScoreReport
from tacbench.reporting.tables import views
from tacbench.reporting.tables.charts import grid_chart, threshold_charts
from tacbench.reporting.tables.table import Table
from tacbench.reporting.tables.tuning import tuning_tables
from tacbench.support.files import write_atomically


class TuningReport(ScoreReport):
    """`system` is the tuned system, with its `thresholds` and the `settings` chosen from the grid."""

    def __init__(self, choice: Choice) -> None:
        super().__init__([choice.reported])
        self._choice = choice
        self.thresholds, self.settings = choice.system.thresholds, dict(choice.fitted.outcomes[0].chosen)

    @property
    def system(self) -> Any:
        return self._choice.system.build_for_user()

    @cached_property
    def tables(self) -> list[Table]:
        return [*tuning_tables(self._choice), *views.tables(self._choice.reported)[:1]]

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        """Also the curves, the grid's chart, and the tuned config of a system that a config names."""
        import yaml

        super().write_draft(draft, runs)
        curves = {f"curves_{name}": chart for name, chart in threshold_charts([self._choice.fitted]).items()}
        grid = grid_chart(self._with_trials())
        write_charts({**curves, **({"grid": grid} if grid else {})}, ["svg"], draft.folder)
        if (system := self._choice.system).is_storable:
            config = yaml.safe_dump(system.to_json(), sort_keys=False)
            write_atomically(draft.folder / "system" / f"{formats.file_stem(system.name)}.yaml", config)

    def _with_trials(self) -> Sequence[Evaluation]:
        """Without a dev split, only the choice on all the topics has them."""
        return [replace(self._choice.reported, results=[self._choice.fitted])]

"""What `tune` returns."""

from typing import Any

from tacbench.evaluation.choice import Choice
from tacbench.evaluation.results import Evaluation
from tacbench.reporting.output_folder import Draft
from tacbench.reporting.render import formats
from tacbench.reporting.report import Report
from tacbench.reporting.tables import views
from tacbench.reporting.tables.table import Table
from tacbench.reporting.tables.tuning import tuning_tables
from tacbench.support.files import write_atomically


class TuningReport(Report):
    """`system` is the tuned system, with its `thresholds` and the `settings` chosen from the grid."""

    def __init__(self, choice: Choice) -> None:
        super().__init__([choice.reported], self._view_of)
        self._choice = choice
        self.thresholds, self.settings = choice.system.thresholds, dict(choice.fitted.results[0].chosen)

    def _view_of(self, found: Evaluation) -> list[Table]:
        return [*tuning_tables(self._choice), *views.tables(found)[:1]]

    @property
    def system(self) -> Any:
        return self._choice.system.build_for_user()

    def write_draft(self, draft: Draft, runs: bool = False) -> None:
        """Also the curves, and the tuned config of a system that a config names."""
        import yaml

        from tacbench.reporting.render.charts import threshold_charts, write_charts

        super().write_draft(draft, runs)
        curves = {f"curves_{name}": chart for name, chart in threshold_charts(self._choice.fitted).items()}
        write_charts(curves, ["svg"], draft.folder)
        if (system := self._choice.system).is_storable:
            config = yaml.safe_dump(system.to_json(), sort_keys=False)
            write_atomically(draft.folder / "system" / f"{formats.file_stem(system.name)}.yaml", config)

"""From a config to scored results: the runner, the run store, tuning and ablation."""

"""From YAML and overrides to the arguments of `compare`. Only this package knows Hydra."""

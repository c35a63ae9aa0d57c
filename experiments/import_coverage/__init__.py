"""How much of a bestiary an import simulates: `python -m estoc.experiments.import_coverage FILE`."""

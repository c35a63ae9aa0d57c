"""The files of the d20 systems: one format, which each ruleset extends with its own words."""

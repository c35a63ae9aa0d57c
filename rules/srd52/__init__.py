"""The SRD 5.2 ruleset, on the engine that the d20 systems share."""

"""The engine that the d20 rule systems share. It is not itself a ruleset."""

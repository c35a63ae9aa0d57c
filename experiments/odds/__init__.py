"""Exact odds of one attack, worked out from the rulebooks and not by the engine.

`distribution` and `rolls` name no ruleset. Each ruleset has a module that describes an attack's
dice and what defences leave of them.
"""

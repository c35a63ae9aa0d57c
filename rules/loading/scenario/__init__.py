"""The parts of a scenario that are the same in every rule system."""

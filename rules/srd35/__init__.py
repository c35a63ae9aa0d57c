"""The combat rules of the System Reference Document 3.5, on the shared d20 engine."""

"""The scenarios of a soak that no generator would draw."""

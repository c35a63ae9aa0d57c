"""Characters, their characteristics and their checks."""

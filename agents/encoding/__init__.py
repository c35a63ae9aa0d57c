"""A battle as an observation and a mask."""

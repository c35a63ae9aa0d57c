"""A fight's events, told in words."""

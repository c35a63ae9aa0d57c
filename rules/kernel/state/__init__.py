"""A fight's flat state, the scenario that it starts from, and how it is kept and saved."""

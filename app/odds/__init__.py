"""`estoc odds`."""

"""`estoc train`."""

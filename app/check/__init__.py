"""`estoc check`."""

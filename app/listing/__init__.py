"""`estoc list`."""

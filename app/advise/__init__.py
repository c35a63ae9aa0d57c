"""`estoc advise`."""

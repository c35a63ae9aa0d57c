"""`estoc arena`."""

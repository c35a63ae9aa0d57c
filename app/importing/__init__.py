"""`estoc import`."""

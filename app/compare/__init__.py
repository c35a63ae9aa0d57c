"""`estoc compare`."""

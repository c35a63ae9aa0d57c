"""`estoc bench`."""

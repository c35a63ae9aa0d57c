"""`estoc simulate`."""

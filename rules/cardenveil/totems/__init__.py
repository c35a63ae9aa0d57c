"""Totems: what feeds them, and what they do. A new file here is found by itself."""

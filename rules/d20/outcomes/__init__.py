"""The primitives that powers are made of. A new file here is found by itself."""

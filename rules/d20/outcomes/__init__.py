"""The primitives that powers are made of."""

"""What every rule system shares: space, dice, effects, events and decisions. It names none."""

# They register in the kernel's catalog, and must do so before any system copies it.
from . import predicates  # noqa: F401

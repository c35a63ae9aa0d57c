"""The utility script."""

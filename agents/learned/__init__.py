"""The trained policy, and its weights."""

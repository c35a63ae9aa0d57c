"""The primitives that move creatures, bring them or take them away, and mark the ground."""

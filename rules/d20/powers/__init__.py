"""Spells and other powers: using, aiming and resolving one."""

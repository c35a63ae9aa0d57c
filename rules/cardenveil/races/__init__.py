"""Races and flaws: what their files in `content` cannot say as data."""

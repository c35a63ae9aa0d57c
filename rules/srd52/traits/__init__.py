"""The traits of monsters."""

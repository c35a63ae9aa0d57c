"""What Chroniques adds to the files of the d20 systems."""

"""What `simulate` and `check` print for a day of several fights."""

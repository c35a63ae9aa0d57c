"""From bytes to checked values that remember where they were written."""

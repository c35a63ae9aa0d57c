"""Reading a creature: its sheet, and what it opens the fight with."""

"""Several fights in a row: what outlives one, what a rest gives back, and a day's file."""

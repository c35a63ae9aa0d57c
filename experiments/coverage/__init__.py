"""How much of the books is simulated, measured from play."""

"""Cards, and the abilities that they pay for."""

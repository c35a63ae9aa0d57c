"""What only bosses and places do [26-28]."""

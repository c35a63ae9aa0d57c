"""Moving, seeing and the shapes of areas."""

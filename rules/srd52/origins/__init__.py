"""The traits of species, and the feats, where data is not enough."""

"""The features of the classes."""

"""The primitives that abilities are made of. A new file here is found by itself."""

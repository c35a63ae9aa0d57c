"""Training a policy. Only `plan`, `curriculum` and `evaluation` load without the extra `train`."""

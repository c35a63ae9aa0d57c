"""Fifth-edition creatures. Each format gives a `StatBlock`, which `creature` converts."""

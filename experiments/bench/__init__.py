"""`estoc bench`: speed as ratios to baselines taken in the same run, and memory."""

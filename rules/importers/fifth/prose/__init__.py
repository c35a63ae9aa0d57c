"""The one reader of what actions and traits say, whatever format they came in."""

"""The web table and its JSON API. It needs the `web` extra."""

"""How much of a bestiary an import gets right and simulates. Run it as a module, on files."""

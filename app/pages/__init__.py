"""Pages that stand alone: their styles and scripts are inside them, and they fetch nothing."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"

"""Where the shipped weights lie."""

from pathlib import Path

SHIPPED_MODELS = Path(__file__).parent / "resources" / "models"
RESOURCES = str(Path(__file__).parent / "resources" / "classla")

"""Where a user's saves and settings live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("FARMTALE_HOME") or user_data_path("Farmtale", appauthor=False))

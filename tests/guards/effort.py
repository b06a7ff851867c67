"""`SEEDS=1-40 pytest tests/guards` runs each seeded test on forty seeds, and at full depth."""

import os

THOROUGH = "SEEDS" in os.environ
_first, _, _last = os.environ.get("SEEDS", "1").partition("-")
SEEDS = range(int(_first), int(_last or _first) + 1)

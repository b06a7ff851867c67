"""How large an invocation is, and the sites that its rows share."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tests.benchmarks.sites import Floor, Stock, Veillee


@dataclass
class Plan:
    folder: Path
    runs: int = 3
    table_seconds: float = 4
    crowd_tables: int = 200
    crowd_seconds: float = 20
    step_seconds: float = 3
    idle_tables: int = 500
    events: int = 100_000
    samples: int = 20
    browser_rolls: int = 2_000
    megapixels: tuple = (12, 59)
    cast: int = 1_000
    pages: int = 2_000
    members: int = 50

    @cached_property
    def sites(self):
        tables = max(self.crowd_tables, self.idle_tables)
        with ThreadPoolExecutor() as pool:
            kinds = Veillee, Stock, Floor
            return list(pool.map(lambda kind: kind(self.folder / kind.__name__, tables), kinds))


SMOKE = {
    "runs": 1,
    "table_seconds": 1,
    "crowd_tables": 10,
    "crowd_seconds": 2,
    "step_seconds": 0.5,
    "idle_tables": 10,
    "events": 2_000,
    "samples": 5,
    "browser_rolls": 150,
    "megapixels": (1,),
    "cast": 30,
    "pages": 30,
    "members": 8,
}

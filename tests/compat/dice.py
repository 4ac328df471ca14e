"""Seeded draws, for composing cases."""
import random
from typing import Iterable, TypeVar

from cases import Json

T = TypeVar("T")


class Dice(random.Random):
    def chance(self, percent: float) -> bool:
        return self.random() * 100 < percent

    def one(self, *values: Json) -> Json:
        return self.choice(values)

    def several(self, values: Iterable[T], least: int, most: int) -> list[T]:
        pool = list(values)
        return self.sample(pool, min(len(pool), self.randint(least, most)))

    def some(self, percent: float, /, **fields: Json) -> dict[str, Json]:
        """Keeps each field with this chance. None is never kept."""
        return {key: value for key, value in fields.items() if value is not None and self.chance(percent)}

    def among(self, ids: list[str]) -> Json:
        return self.choice(ids) if ids else None

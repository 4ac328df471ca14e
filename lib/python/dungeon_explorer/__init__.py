"""Batches of Dungeon Explorer games, played by the dx-env on the PATH. dx-python(3) is the manual."""
from .batch import NO_TARGET, PASS, RESTART, Arrays, Batch, random_actions
from .process import EnvError

__all__ = ["NO_TARGET", "PASS", "RESTART", "Arrays", "Batch", "EnvError", "random_actions"]

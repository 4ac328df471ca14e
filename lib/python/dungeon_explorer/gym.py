"""The games as Gymnasium environments. Importing this registers them."""
import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .batch import NO_TARGET, PASS, Arrays, Batch
from .render import render

# The name in each id, with its rules and the steps after which an episode is truncated.
ENVIRONMENTS = {
    "Classic": ("classic", 10000),
    "Expedition": ("expedition", 10000),
    "Delve": ("delve", 10000),
    "Stairs": ("task_stairs", 60),
    "Key": ("task_key", 100),
    "Fight": ("task_fight", 100),
    "Dodge": ("task_dodge", 100),
    "Boss": ("task_boss", 150),
}
INFO = ("seed", "score", "reward_parts", "refusal", "won")
METADATA = {"render_modes": ["ansi"], "render_fps": 10}


def _observation_space(batch: Batch) -> spaces.Dict:
    def space_of(field: dict[str, Any]) -> spaces.Space[Any]:
        if field["dtype"] == "bool":
            return spaces.MultiBinary(field["shape"][0])
        limits = np.iinfo(field["dtype"])
        return spaces.Box(limits.min, limits.max, field["shape"], field["dtype"])

    return spaces.Dict({field["name"]: space_of(field) for field in batch.description["fields"] if field["observed"]})


def _action_space(batch: Batch, aim: bool) -> spaces.Space[Any]:
    if aim:
        return spaces.MultiDiscrete([len(batch.actions), batch.target_count + 1])
    return spaces.Discrete(len(batch.actions))


def _in_space(observations: Arrays) -> Arrays:
    # As int8, a mask is what Discrete.sample() takes.
    return {**observations, "mask": observations["mask"].view(np.int8)}


def _one_game(arrays: Arrays, game: int) -> Arrays:
    return {name: array[game].copy() for name, array in arrays.items()}


def _split(batch: Batch, actions: NDArray[Any], aim: bool) -> tuple[NDArray[Any], NDArray[Any] | None]:
    """The actions and their targets. Batch gives meanings to negative numbers, which are not in the action space."""
    shape = (batch.envs, 2) if aim else (batch.envs,)
    if actions.shape != shape:
        raise ValueError(f"expected actions of the shape {shape}, not {actions.shape}")
    if actions.min() < 0:
        raise ValueError(f"{actions.min()} is not in the action space")
    if not aim:
        return actions, None
    return actions[:, 0], np.where(actions[:, 1] == batch.target_count, NO_TARGET, actions[:, 1])


def _masks(batch: Batch, mask: NDArray[Any], aim: bool) -> NDArray[np.bool_]:
    if aim:
        mask = np.concatenate([mask, np.ones((*mask.shape[:-1], batch.target_count + 1), mask.dtype)], axis=-1)
    return mask.astype(np.bool_)


def _checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'render_mode is None or "ansi", not {mode!r}')
    return mode


def _begun(observation: Arrays | None) -> Arrays:
    if observation is None:
        raise gymnasium.error.ResetNeeded("call reset() first")
    return observation


class DungeonEnv(gymnasium.Env[Arrays, Any]):
    """One game. With aim=True an action is a pair, whose second number is a target, or the last for none."""

    metadata = METADATA

    def __init__(self, rules: str | None = None, *, aim: bool = False, render_mode: str | None = None,
                 seed: int | None = None, **flags: Any) -> None:
        self.render_mode = _checked_render_mode(render_mode)
        self.batch = Batch(1, rules, **flags, copy=False)
        self.observation_space = _observation_space(self.batch)
        self.action_space = _action_space(self.batch, aim)
        self._aim = aim
        self._observation: Arrays | None = None
        self._ended = False
        self._first_seed = seed

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        if seed is None and self._observation is None:
            seed = self._first_seed
        super().reset(seed=seed)
        # Drawn, since the environments of a wrapper get consecutive seeds, and counting on would repeat their games.
        observations = self.batch.reset(int(self.np_random.integers(2**53)) if seed is None else seed)
        self._ended = False
        return self._observe(observations), self._info()

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        _begun(None if self._ended else self._observation)
        numbers, targets = _split(self.batch, np.array([action]), self._aim)
        observations, reward, terminated, truncated = self.batch.step(numbers, targets)
        self._ended = bool(terminated[0] or truncated[0])
        observation = self._observe(self.batch.final()[1] if self._ended else observations)
        return observation, float(reward[0]), bool(terminated[0]), bool(truncated[0]), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        return _masks(self.batch, _begun(self._observation)["mask"], self._aim)

    def render(self) -> Any:
        return render(_begun(self._observation), self.batch.description) if self.render_mode else None

    def save_run(self, path: "str | os.PathLike[str]") -> None:
        """Writes the episode since reset(), for dx-play --replay."""
        self.batch.save_run(0, path, last=self._ended)

    def close(self) -> None:
        self.batch.close()

    def _observe(self, observations: Arrays) -> Arrays:
        self._observation = _one_game(_in_space(observations), 0)
        return self._observation

    def _info(self) -> dict[str, Any]:
        info = self.batch.info
        return {name: info[name][0].copy() if info[name].ndim > 1 else info[name].item() for name in INFO}


class DungeonVectorEnv(gymnasium.vector.VectorEnv[Arrays, Any, NDArray[Any]]):
    """Many games in one dx-env, with either of Gymnasium's ways to start the next episode."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, rules: str | None = None, *, aim: bool = False, render_mode: str | None = None,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP, max_episode_steps: int | None = None,
                 **flags: Any) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED:
            raise ValueError("a game that ends always starts again: autoreset_mode is NEXT_STEP or SAME_STEP")
        if max_episode_steps is not None:
            flags["max_steps"] = max_episode_steps
        self.metadata = {**METADATA, "autoreset_mode": mode}
        self.render_mode = _checked_render_mode(render_mode)
        self.batch = Batch(num_envs, rules, **flags, copy=True)
        self.num_envs = num_envs
        self.single_observation_space = _observation_space(self.batch)
        self.single_action_space = _action_space(self.batch, aim)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._aim = aim
        self._observations: Arrays | None = None
        self._showing_final = np.zeros(num_envs, np.bool_)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        if options:
            raise ValueError(f"reset() takes no options, but was given {', '.join(options)}")
        super().reset(seed=seed)
        self._observations = _in_space(self.batch.reset(seed))
        self._showing_final[:] = False
        return self._observations, self._infos()

    def step(self, actions: Any) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        _begun(self._observations)
        numbers, targets = _split(self.batch, np.asarray(actions), self._aim)
        if self._showing_final.any():
            numbers = np.where(self._showing_final, np.int64(PASS), numbers)
        observations, reward, terminated, truncated = self.batch.step(numbers, targets)
        self._observations, infos = _in_space(observations), self._infos()
        ended = terminated | truncated
        if self.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP:
            self._show_finals(self._observations, ended)
        elif ended.any():
            infos.update(self._final_infos(ended))
        return self._observations, reward, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return _masks(self.batch, _begun(self._observations)["mask"], self._aim)

    def render(self) -> Any:
        if not self.render_mode:
            return None
        observations = _begun(self._observations)
        return tuple(render(_one_game(observations, game), self.batch.description) for game in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self.batch.close()

    def _infos(self, present: NDArray[np.bool_] | None = None) -> dict[str, Any]:
        info = self.batch.info
        present = np.ones(self.num_envs, np.bool_) if present is None else present
        return {key: value for name in INFO for key, value in ((name, info[name]), (f"_{name}", present.copy()))}

    def _show_finals(self, observations: Arrays, ended: NDArray[np.bool_]) -> None:
        self._showing_final = ended
        if ended.any():
            games, finals = self.batch.final()
            for name, array in finals.items():
                observations[name][games] = array

    def _final_infos(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        games, finals = self.batch.final()
        final_obs = np.full(self.num_envs, None, object)
        for place, game in enumerate(games):
            final_obs[game] = _one_game(_in_space(finals), place)
        return {"final_obs": final_obs, "_final_obs": ended.copy(), "final_info": self._infos(ended),
                "_final_info": ended.copy()}


for _name, (_rules, _max_steps) in ENVIRONMENTS.items():
    gymnasium.register(f"DungeonExplorer/{_name}-v0", entry_point=f"{__name__}:DungeonEnv",
                       vector_entry_point=f"{__name__}:DungeonVectorEnv",
                       kwargs={"rules": _rules, "max_steps": _max_steps})

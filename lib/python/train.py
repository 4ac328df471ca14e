"""train.py TASK [STEPS]: trains Stable-Baselines3's PPO on a task, such as Stairs, and compares it with chance."""
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from dungeon_explorer import Arrays

EPISODES = 200
# Training draws its seeds from below 2**53.
FRESH_SEED = 2**60


def features(observation: Arrays) -> NDArray[np.float32]:
    """A plane of 0s and 1s for each sort of thing in the window, then the mask and the health."""
    tile, _, monster, _, _, item, _, threat = observation["map"]
    hp, max_hp, *_ = observation["player"]
    planes = [tile == ord("."), tile == ord(">"), monster > 0, item > 0, threat > 0]
    return np.concatenate([np.ravel(planes), observation["mask"], [hp / max_hp]], dtype=np.float32)


def make(task: str) -> gymnasium.Env[Any, Any]:
    env = gymnasium.make(f"dungeon_explorer.gym:DungeonExplorer/{task}-v0", window=9)
    return TransformObservation(env, features, gymnasium.spaces.Box(0, 1, features(env.reset()[0]).shape))


def evaluate(name: str, env: gymnasium.Env[Any, Any], policy: Callable[[NDArray[np.float32]], Any]) -> None:
    wins = score = 0
    for seed in range(FRESH_SEED, FRESH_SEED + EPISODES):
        observation, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(policy(observation))
        wins += info["won"]
        score += info["score"]
    print(f"{name}: {wins} wins in {EPISODES}, mean score {score / EPISODES:.2f}")


def main(task: str, steps: str = "100000") -> None:
    torch.set_num_threads(1)
    model = PPO("MlpPolicy", make_vec_env(lambda: make(task), n_envs=8, seed=0), n_steps=128, batch_size=256,
                n_epochs=4, learning_rate=1e-3, ent_coef=0.01, gamma=0.97, seed=0, device="cpu").learn(int(steps))
    env, generator = make(task), np.random.default_rng(0)
    evaluate("random legal actions", env,
             lambda _: generator.choice(np.flatnonzero(env.get_wrapper_attr("action_masks")())))
    evaluate("PPO", env, lambda observation: model.predict(observation)[0])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])

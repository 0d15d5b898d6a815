"""Trains the computer's policies and networks by self-play, into `game/ai/trained/`.

    python -m scripts.train_opponent [--tricks-only] [GAME ...]

It needs a C compiler, Cython and numpy. Every game is seeded by its name and trained from nothing.
"""

import argparse
import importlib
import json
import runpy
import sys
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

import numpy as np

from game.ai.kernel.network import TRICK_INPUTS
from game.ai.plan import Plan, Profile
from game.ai.profiles import game_named
from scripts.training.network import Learner
from scripts.training.policy import first_weights, improved_weights

ROOT = Path(__file__).resolve().parents[1]
TRAINED = ROOT / "game" / "ai" / "trained"

# A game is named by its rule set, players and teams.
WITH_NETWORK = (
    *("scopa-italiana_2_0", "scopa-italiana_4_2", "scopa_2_0", "scopa_4_2"),
    *("escoba_2_0", "escoba-espanola_2_0"),
)
WITH_TRICK_NETWORK = ("scopone_4_2", "scopone-scientifico_4_2")
POLICY_ONLY = (
    *("scopa-italiana_3_0", "escoba_4_2", "escoba_3_0"),
    *("scopa-di-quindici_2_0", "scopa-napola_2_0", "asso-piglia-tutto_2_0", "cirulla_2_0"),
    *("scopa-a-perdere_2_0", "scopa-a-perdere_3_0"),
)

SELF_PLAY = Plan(worlds=0, work_limit=float("inf"), noise=0.1)
ROUNDS_A_STEP = 128
STEPS_A_LOG = 50
TRICK_STEPS = 3000


class Training:
    """The profile of one game, as it improves."""

    def __init__(self, selfplay: Any, name: str) -> None:
        self.selfplay = selfplay
        self.rules, self.seating = game_named(name)
        self.seeds = Random(zlib.crc32(name.encode()))
        self.profile = Profile(tuple(first_weights(self.rules.lowest_wins)), 1.0, 1.0)
        self.learner = Learner(self.seeds.getrandbits(32))

    def trainer(self) -> Any:
        seed = self.seeds.getrandbits(60)
        return self.selfplay.Trainer(self.rules, self.seating, self.profile, SELF_PLAY, seed)

    def improve_policy(self, logs: int) -> None:
        trainer = self.trainer()
        is_noisy = self.profile.network is None and self.rules.hand_size <= 4
        turns = (trainer.turns(0.5, 3 if is_noisy else 1) for _ in range(logs))
        weights = improved_weights(np.array(self.profile.policy), turns)
        self.profile = replace(self.profile, policy=tuple(weights.round(4).tolist()))

    def improve_network(self, logs: int, first_rate: float, last_rate: float) -> None:
        trainer = self.trainer()
        for rate in np.linspace(first_rate, last_rate, logs).tolist():
            log = np.frombuffer(trainer.rounds(ROUNDS_A_STEP * STEPS_A_LOG))
            for rounds in log.reshape(STEPS_A_LOG, ROUNDS_A_STEP, -1):
                self.learner.learn(rounds, rate)
        network = self.selfplay.Network(self.learner.as_integers().tolist())
        self.profile = replace(self.profile, network=network)

    def summary(self) -> dict[str, object]:
        points = np.frombuffer(self.trainer().rounds(10_000)).reshape(10_000, -1)[:, -2:]
        return {
            "pace": round(float(points.mean()), 2),
            "round_variance": round(float(np.var(points[:, 0] - points[:, 1])), 2),
            "policy": self.profile.policy,
        }


def train(selfplay: Any, name: str) -> Training:
    training = Training(selfplay, name)
    if name in WITH_NETWORK:
        training.improve_policy(2)
        training.improve_network(30, 0.004, 0.001)
        for logs in 3, 6, 14:
            training.improve_policy(logs)
        training.improve_network(130, 0.002, 0.00002)
    else:
        for logs in (2, 3, 6, 12, 30) if training.rules.hand_size > 4 else (1, 2, 3, 6):
            training.improve_policy(logs)
    return training


def train_trick_network(selfplay: Any, name: str) -> None:
    """It learns from the saved policy, which is trained without it."""
    seed = zlib.crc32(name.encode())
    policy = json.loads((TRAINED / "policies.json").read_bytes())[name]["policy"]
    trainer = selfplay.Trainer(*game_named(name), Profile(tuple(policy), 1.0, 1.0), SELF_PLAY, seed)
    learner = Learner(seed, TRICK_INPUTS, future=0.5)
    for rate in np.linspace(0.005, 0.00002, TRICK_STEPS).tolist():
        learner.learn(np.frombuffer(trainer.tricks(ROUNDS_A_STEP)).reshape(ROUNDS_A_STEP, -1), rate)
    save_network(name, learner)


def save_network(name: str, learner: Learner) -> None:
    (TRAINED / f"{name}.network").write_bytes(learner.as_integers().astype("<i2").tobytes())


def save(name: str, training: Training) -> None:
    if training.profile.network is not None:
        save_network(name, training.learner)
    file = TRAINED / "policies.json"
    policies = json.loads(file.read_bytes()) if file.exists() else {}
    policies[name] = training.summary()
    lines = [f"{json.dumps(key)}: {json.dumps(policies[key])}" for key in sorted(policies)]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def compiled_selfplay(folder: Path) -> Any:
    build = runpy.run_path(str(ROOT / "build" / "kernel.py"))["build"]
    build(folder, "_scopa_selfplay", [ROOT / "scripts" / "training" / "selfplay.py"])
    sys.path.insert(0, str(folder))
    return importlib.import_module("_scopa_selfplay")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the computer opponent by self-play.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="such as scopa_4_2; default: all")
    parser.add_argument("--tricks-only", action="store_true", help="only Scopone's networks")
    args = parser.parse_args()
    others = () if args.tricks_only else WITH_NETWORK + POLICY_ONLY
    names = args.games or WITH_TRICK_NETWORK + others
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        selfplay = compiled_selfplay(Path(folder))
        for name in names:
            start = process_time()
            if not args.tricks_only:
                save(name, train(selfplay, name))
            if name in WITH_TRICK_NETWORK:
                train_trick_network(selfplay, name)
            print(f"{name}: {process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()

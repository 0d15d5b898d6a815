"""The parts of `scripts/train_opponent.py`."""

"""The only part of the core that touches files: packs, logs and baselines."""

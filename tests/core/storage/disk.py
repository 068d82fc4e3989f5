"""A disk that fails when a test says so."""

import errno
import os
from pathlib import Path

from filelock import FileLock


class Disk:
    """Counts the operations that change files, and fails those for which `fails` says so."""

    def __init__(self, monkeypatch):
        self.count, self.fails, self.error = 0, lambda name, args: False, errno.ENOSPC
        for name in ("fsync", "replace", "rename", "mkdir", "unlink"):
            monkeypatch.setattr(os, name, self._guarded(name, getattr(os, name)))
        monkeypatch.setattr(FileLock, "acquire", self._guarded("lock", FileLock.acquire))
        real_open = Path.open

        def opened(path, mode="r", *args, **more):
            if mode in ("r", "rb"):
                return real_open(path, mode, *args, **more)
            self.step("open", path)
            return _File(self, real_open(path, mode, *args, **more))

        monkeypatch.setattr(Path, "open", opened)

    def step(self, name, *args):
        self.count += 1
        if self.fails(name, args):
            raise OSError(self.error, os.strerror(self.error))

    def _guarded(self, name, real):
        def call(*args, **more):
            self.step(name, *args)
            return None if name == "fsync" else real(*args, **more)

        return call


class _File:
    """A write that fails leaves its first half behind."""

    def __init__(self, disk, file):
        self.disk, self.file = disk, file

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()
        self.disk.step("close")

    def write(self, data):
        self.file.write(data[: len(data) // 2])
        self.disk.step("write")
        self.file.write(data[len(data) // 2 :])

    def __getattr__(self, name):
        if name in ("truncate", "flush"):
            self.disk.step(name)
        return getattr(self.file, name)

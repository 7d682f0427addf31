"""The UF2 that people flash: MicroPython's official runtime, and a filesystem of the firmware."""

from cupkeeper_host.image.build import build_uf2
from cupkeeper_host.image.runtime import Runtime, find_runtime
from cupkeeper_host.image.uf2 import read_uf2

__all__ = ["Runtime", "build_uf2", "find_runtime", "read_uf2"]

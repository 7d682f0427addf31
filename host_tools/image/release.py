"""A release: one UF2 a board, the licences of all that is inside them, and checksums."""

import hashlib
from importlib import metadata
from pathlib import Path

from cupkeeper import VERSION
from cupkeeper_host.board import board_names, load_board
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.image.build import join
from cupkeeper_host.image.runtime import find_runtime
from cupkeeper_host.staging import LIBRARIES

_LICENCES = Path(__file__).parent / "licences"


def release_files(runtime_path: Path | None = None) -> dict[str, bytes]:
    """Content by file name. All is built before any is written, so a release is never partial."""
    files, contents = {}, []
    for name in board_names():
        board = load_board(name)
        runtime = find_runtime(board, runtime_path)
        file_name = f"cupkeeper-{VERSION}-{name}.uf2"
        files[file_name] = join(board, runtime)
        contents.append(
            f"{file_name}\n    MicroPython {runtime.version} for {runtime.build}\n"
            f"    from a UF2 with SHA-256 {runtime.sha256}"
        )
    files["LICENCES.txt"] = _licences("\n".join(contents)).encode()
    sums = (f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    return files | {"SHA256SUMS": "".join(sums).encode()}


def _licences(contents: str) -> str:
    sections = {f"What is inside Cupkeeper {VERSION}": contents}
    for package in ("cupkeeper", *LIBRARIES.values()):
        sections[f"{package} {metadata.version(package)}"] = _package_licence(package)
    sections["MicroPython, and what its rp2 build contains"] = _read(_LICENCES / "runtime.txt")
    for path in sorted((_LICENCES / "texts").glob("*.txt"), key=lambda path: path.name):
        sections[f"Licence: {path.stem}"] = _read(path)
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in sections.items())


def _package_licence(package: str) -> str:
    """From the installed package, so that it is the licence of the very code that is copied."""
    for distribution in metadata.distributions(name=package):
        if text := distribution.read_text("licenses/LICENSE"):
            return text.rstrip()
    raise CupkeeperError(f"the installed {package} has no licence file: install it again")


def _read(path: Path) -> str:
    return path.read_text("utf-8").rstrip()

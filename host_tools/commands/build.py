"""`cupkeeper build`: the UF2 for one board."""

from pathlib import Path

import click

from cupkeeper_host.board import load_board
from cupkeeper_host.commands._options import board_or_pico
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.image import build_uf2, find_runtime
from cupkeeper_host.image.build import join
from cupkeeper_host.textfile import write_atomically


@click.command()
@board_or_pico
@click.option(
    "--runtime",
    "runtime_path",
    type=click.Path(path_type=Path),
    help="MicroPython's UF2, or a folder of them. [default: CUPKEEPER_RUNTIME, or a download]",
)
@click.option("--app-only", is_flag=True, help="For a board that already has MicroPython.")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The UF2 to write."
)
def command(board_name: str, runtime_path: Path | None, app_only: bool, output: Path) -> None:
    """Build the UF2 to drag onto a board. Flashing it keeps the board's saves."""
    board = load_board(board_name)
    _keep(Path(board_name), output, "board file")
    if app_only:
        if runtime_path:
            _keep(find_runtime(board, runtime_path).path, output, "runtime")
        data = build_uf2(board, runtime_path, app_only=True)
        note = f"It needs MicroPython's {board.runtime} build on the board already."
    else:
        runtime = find_runtime(board, runtime_path)
        _keep(runtime.path, output, "runtime")
        data = join(board, runtime)
        note = f"Runtime: MicroPython {runtime.version} {runtime.build}, SHA-256 {runtime.sha256}"
    write_atomically(output, data)
    click.echo(f"Wrote {output} ({len(data) // 1024:,} KB).\n{note}")


def _keep(source: Path, output: Path, what: str) -> None:
    if source.is_file() and output.exists() and source.samefile(output):
        raise CupkeeperError(f"{output} is the {what} itself: give -o another name")

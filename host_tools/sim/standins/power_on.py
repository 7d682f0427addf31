"""The child process. It installs the stand-ins, and runs `boot.py` and `main.py` as a board does.

Everything in this folder but the `cpython_` modules must load under MicroPython too.
"""

import json
import os
import sys

# The parent process sends the set-up as JSON on standard input, because MicroPython crashes on a
# command-line argument of over 255 characters.
setup = json.loads(sys.stdin.readline())
sys.path.insert(0, setup["standins"])

import spin_guard  # noqa: E402
import world  # noqa: E402

world.begin(setup)
world.on_progress = spin_guard.restart
spin_guard.restart()

if sys.implementation.name != "micropython":
    import cpython_extras

    cpython_extras.install(setup["libraries"])

import sim_machine  # noqa: E402
import sim_rp2  # noqa: E402
import sim_time  # noqa: E402
import sim_vfs  # noqa: E402

sys.path.insert(0, setup["root"])
os.chdir(setup["root"])
sys.modules.update(
    {"machine": sim_machine, "rp2": sim_rp2, "select": sim_time, "time": sim_time, "vfs": sim_vfs}
)

import probe  # noqa: E402

world.answers = {"state": probe.state, "look": probe.look, "heap": probe.heap}
world.answers["modules"] = lambda: sorted(sys.modules)
# boot.py remounts the root filesystem, so one must exist.
sim_vfs.VfsLfs2.mkfs(sim_rp2.Flash(), progsize=256)
world.report("answer", "ready")
world.obey()
for name in ("boot.py", "main.py"):
    with open(setup["root"] + "/" + name) as file:
        source = file.read()
    exec(compile(source, name, "exec"), {"__name__": "__main__"})

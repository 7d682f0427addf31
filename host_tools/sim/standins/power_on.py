"""One power-on: puts the stand-ins in place, then runs `boot.py` and `main.py` as the board does.

Everything in this folder but the `cpython_` modules must load under MicroPython too.
"""

import json
import sys

sys.path.insert(0, sys.argv[1])

import world

world.begin(json.loads(sys.argv[2]))

if sys.implementation.name != "micropython":
    import cpython_extras

    cpython_extras.install(world.setup["libraries"])

import sim_machine  # noqa: E402
import sim_rp2  # noqa: E402
import sim_time  # noqa: E402
import sim_vfs  # noqa: E402

sys.path.insert(0, world.setup["root"])
sys.modules.update(
    {"machine": sim_machine, "rp2": sim_rp2, "select": sim_time, "time": sim_time, "vfs": sim_vfs}
)

import probe  # noqa: E402

world.answers = {"state": probe.state, "look": probe.look, "heap": probe.heap}
sim_vfs.VfsLfs2.mkfs(sim_rp2.Flash(), progsize=256)  # a root for boot.py to remount
world.report("answer", "ready")
world.obey()
for name in ("boot.py", "main.py"):
    with open(name) as file:
        source = file.read()
    exec(compile(source, name, "exec"), {"__name__": "__main__"})

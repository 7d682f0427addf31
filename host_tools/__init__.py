"""Everything that runs on a computer: the simulators, the UF2 builder and the owner's tools."""

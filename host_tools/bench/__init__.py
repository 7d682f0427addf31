"""Measures the firmware on the emulated chip. docs/performance.md gives the method."""

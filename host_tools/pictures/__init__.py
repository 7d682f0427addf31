"""Every picture in the docs, drawn by the firmware itself."""

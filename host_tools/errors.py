"""The one error that commands show to people."""


class CupkeeperError(Exception):
    """Its text is one line that names the cause and, where there is one, what to do."""

"""Takes typed values from a TOML table, in any letter case, naming the key when one is wrong."""

import difflib
import json
import re
from collections.abc import Sequence
from typing import Any

from cupkeeper_host.board.pins import GPIO_COUNT
from cupkeeper_host.errors import CupkeeperError


def suggestion(word: str, choices: Sequence[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or else all of them."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.lower(), by_lower_case, n=1):
        return f"did you mean {by_lower_case[nearest[0]]}?"
    return f"choose from {', '.join(choices)}"


class Table:
    def __init__(self, name: str, values: dict[str, Any], known: Sequence[str]) -> None:
        self._prefix = f"{name}." if name else ""
        self._values: dict[str, Any] = {}
        for spelled, value in values.items():
            key = spelled.strip().lower().replace("-", "_")
            if key not in known:
                raise self.fault(spelled[:40], f"is an unknown key: {suggestion(key, known)}")
            if key in self._values:
                raise self.fault(key, "is given twice")
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str, complaint: str) -> CupkeeperError:
        return CupkeeperError(f"{self._prefix}{key} {complaint}")

    def wrong(self, key: str, wanted: str) -> CupkeeperError:
        shown = json.dumps(self._values[key], default=str, ensure_ascii=False)
        return self.fault(key, f"must be {wanted}, not {shown[:40]}")

    def value(self, key: str, default: object = None) -> Any:
        """A key with no default is required."""
        if key not in self._values and default is None:
            raise self.fault(key, "is missing")
        return self._values.get(key, default)

    def table(self, key: str, known: Sequence[str]) -> "Table":
        if key not in self._values:
            raise CupkeeperError(f"the [{key}] table is missing")
        if not isinstance(self._values[key], dict):
            raise self.wrong(key, f"a table, headed [{key}]")
        return Table(key, self._values[key], known)

    def text(self, key: str, default: str | None = None) -> str:
        value = self.value(key, default)
        if not isinstance(value, str) or not value.strip() or re.search(r"[\x00-\x1f]", value):
            raise self.wrong(key, "one line of text in quotes")
        return value.strip()

    def choice(self, key: str, choices: Sequence[str], default: str | None = None) -> str:
        value = self.value(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, f"one of {', '.join(choices)}")
        for choice in choices:
            if choice.lower() == value.strip().lower():
                return choice
        raise self.fault(key, f'cannot be "{value[:40]}": {suggestion(value, choices)}')

    def flag(self, key: str) -> bool:
        value = self.value(key, False)
        if not isinstance(value, bool):
            raise self.wrong(key, "true or false, without quotes")
        return value

    def number(self, key: str, lowest: int, highest: int, default: int | None = None) -> int:
        value = self.value(key, default)
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value.strip()):
            value = int(value)
        # To Python, true is a whole number too.
        if type(value) is not int or not lowest <= value <= highest:
            raise self.wrong(key, f"a whole number from {lowest} to {highest}")
        return value

    def pin(self, key: str) -> int:
        return self._pin(key, self.value(key))

    def optional_pin(self, key: str) -> int | None:
        return self.pin(key) if key in self else None

    def pins(self, key: str) -> tuple[int, ...]:
        value = self.value(key)
        if value == []:
            raise self.wrong(key, "a pin or a list of pins")
        return tuple(self._pin(key, one) for one in (value if isinstance(value, list) else [value]))

    def _pin(self, key: str, value: object) -> int:
        if isinstance(value, str):
            spelled = re.fullmatch(r"(?:gp|gpio)? ?([0-9]{1,9})", value.strip().lower())
            value = int(spelled[1]) if spelled else value
        if type(value) is not int:
            raise self.wrong(key, 'a pin, such as 5 or "GP5"')
        if not 0 <= value < GPIO_COUNT:
            raise self.fault(
                key,
                f"is {value}, but an RP2040 has GP0 to GP{GPIO_COUNT - 1}: "
                "give the GP number, not the place on the header",
            )
        return value

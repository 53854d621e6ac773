"""Release numbers."""

import re
from typing import NamedTuple

from stubgen.errors import InputError


class Release(NamedTuple):
    major: int
    minor: int
    patch: int

    @classmethod
    def parse(cls, text: str) -> "Release":
        match = re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,2})\.([0-9]{1,2})", text)
        if not match:
            raise InputError(f"{text!r} is not a release number such as 9.12.0")
        return cls(*map(int, match.groups()))

    @classmethod
    def of_code(cls, code: int) -> "Release":
        return cls(code // 10000, code // 100 % 100, code % 100)

    @property
    def code(self) -> int:
        """The number that generated C compares: 9.10.2 is 91002, whatever the major."""
        return self.major * 10000 + self.minor * 100 + self.patch

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}"

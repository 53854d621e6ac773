"""Says what a status means in a release, from the history and the profile's statuses.toml."""

from dataclasses import dataclass
from typing import Literal

from pydantic import PositiveInt

from stubgen.history import History
from stubgen.model import Enumerator
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.profile.settings import Settings, read_settings


class Category(Settings):
    name: str
    cause: str = ""


class StatusNotes(Settings):
    format: Literal[1]
    enum: str
    prefix: str
    categories_since: int
    category_size: PositiveInt
    categories: dict[str, Category]
    renamed: dict[str, str]
    causes: dict[str, str]


@dataclass(frozen=True)
class Meaning:
    value: int
    name: str | None  # None for a number that only its category explains.
    aliases: list[str]
    category: str
    cause: str
    releases: frozenset[Release]


class Statuses:
    def __init__(self, history: History, profile: Profile) -> None:
        self._notes = read_settings(StatusNotes, profile.folder / "statuses.toml")
        self._variants = [
            variant
            for variants in history.of_kind(Enumerator).values()
            for variant in variants
            if variant.declaration.enum == self._notes.enum
        ]
        self._newest_value = {
            variant.declaration.name: variant.declaration.value for variant in self._variants
        }

    @property
    def names(self) -> list[str]:
        return list(self._newest_value)

    def full_name(self, text: str) -> str:
        return self._notes.prefix + text.upper().removeprefix(self._notes.prefix)

    def meaning(self, status: int | str, releases: frozenset[Release]) -> Meaning | None:
        """What a number or a full name means in the newest of these releases of one major that has it."""
        held = [variant for variant in self._variants if variant.releases & releases]
        matches = [item for item in held if status in (item.declaration.name, item.declaration.value)]
        if not matches:
            return self._by_category(status, releases) if isinstance(status, int) else None
        best = max(matches, key=lambda item: (max(item.releases & releases), not item.declaration.deprecated))
        name, value = best.declaration.name, best.declaration.value
        same = [item for item in held if item.declaration.value == value]
        holders = frozenset().union(*(item.releases for item in same if item.declaration.name == name))
        short = name.removeprefix(self._notes.prefix)
        is_grouped = max(releases).major >= self._notes.categories_since
        category = self._category(value if is_grouped else self._newest_value[name]) or Category(
            name="unknown"
        )
        cause = self._notes.causes.get(self._notes.renamed.get(short, short), category.cause)
        aliases = sorted({item.declaration.name for item in same} - {name})
        return Meaning(value, name, aliases, category.name, cause, holders & releases)

    def _by_category(self, value: int, releases: frozenset[Release]) -> Meaning | None:
        category = self._category(value)
        if max(releases).major < self._notes.categories_since or not category or not category.cause:
            return None
        return Meaning(value, None, [], category.name, category.cause, releases)

    def _category(self, value: int) -> Category | None:
        return self._notes.categories.get(str(value - value % self._notes.category_size))

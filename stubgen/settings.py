"""Reads TOML into typed settings, with errors that name the key."""

import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from stubgen.errors import InputError

Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


S = TypeVar("S", bound=Settings)


def _keys_beside(annotation: Any, place: tuple[int | str, ...]) -> list[str]:
    """The valid keys of the table that holds the key at `place`."""
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        while len(place) > 1 and place[0] not in annotation.model_fields:
            place = place[1:]  # A list index or a free key of a table led here.
        if len(place) == 1:
            return list(annotation.model_fields)
        return _keys_beside(annotation.model_fields[str(place[0])].annotation, place[1:])
    return [key for inner in get_args(annotation) for key in _keys_beside(inner, place)]


def read_settings(kind: type[S], path: Path) -> S:
    try:
        return kind.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None
    except ValidationError as error:
        # A misspelt key also shows as a missing one; the misspelling is the cause.
        problem = min(error.errors(), key=lambda item: item["type"] != "extra_forbidden")
        key = ".".join(map(str, problem["loc"]))
        if problem["type"] != "extra_forbidden":
            raise InputError(f"{path}: {key}: {problem['msg']}") from None
        nearest = get_close_matches(str(problem["loc"][-1]), _keys_beside(kind, problem["loc"]), 1, 0)
        raise InputError(f"{path}: unknown key {key}; the nearest valid one is {nearest[0]}") from None

"""What a function does when it cannot be called, from the profile's `[shim]` table."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase

from stubgen.errors import InputError
from stubgen.history import History
from stubgen.model import Body, CType, Enum, Enumerator, Function, Macro, Named, Pointer, Record, Typedef
from stubgen.model.cread import read_declaration
from stubgen.model.ctext import declare, string_literal
from stubgen.profile.settings import nearest
from stubgen.profile.shim import ShimSettings

ABORT = "abort"
ANY_POINTER = "pointer"


def _as_type(key: str) -> str:
    """A key as `declare` would spell it, so that `char*` finds `char *`."""
    with suppress(ValueError):
        name, ctype = read_declaration(key)
        if not name:
            return "unsigned int" if key == "unsigned" else declare(ctype)
    return key


class Failures:
    def __init__(
        self,
        history: History,
        settings: ShimSettings,
        foreign: Mapping[str, CType | None] | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        """`foreign` explains other headers' types; `aliases` gives the names that callers write."""
        self._settings = settings
        self._aliases = aliases or {}
        self._by_type = {_as_type(key): value for key, value in settings.failure.items()}
        self._meanings = dict(foreign or {})
        self._constants: dict[str, Enumerator | Macro] = {}
        for variant in sorted(history.variants, key=lambda variant: max(variant.releases)):
            match variant.declaration:
                case Typedef(name=name, type=meaning) | Record(name=name, body=meaning):
                    self._meanings[name] = meaning
                case Enum(name=name):
                    self._meanings[name] = None
                case Enumerator() | Macro() as constant:
                    self._constants[constant.name] = constant

    def _spellings(self, ctype: CType) -> Iterator[CType]:
        """The type, then what each typedef stands for."""
        yield ctype
        if isinstance(ctype, Named) and (meaning := self._meanings.get(ctype.name)):
            yield from self._spellings(meaning)

    def _meaning(self, ctype: CType) -> CType:
        return list(self._spellings(ctype))[-1]

    def _type_keys(self, function: Function) -> list[str]:
        spellings = list(self._spellings(function.signature.returns))
        return [declare(each) for each in spellings] + [ANY_POINTER] * isinstance(spellings[-1], Pointer)

    def is_void(self, function: Function) -> bool:
        return self._meaning(function.signature.returns) == Named("void")

    def statement(self, function: Function) -> str:
        """By the function's name, else by a glob, else by its return type. With none of these it aborts."""
        given = self._settings.failure
        names = [function.name, self._aliases.get(function.name, function.name)]
        globs = [key for key in given if any(fnmatchcase(name, key) for name in names)]
        value = next((given[key] for key in (*names, *globs) if key in given), None)
        for key in self._type_keys(function) if value is None else []:
            if (value := self._by_type.get(key)) is not None:
                break
            if key == self._settings.status_type:
                return f"return ({declare(function.signature.returns)})shim_failure_status(shim_lib);"
        if value is None and self._settings.loader:  # A library with a loader of its own never aborts.
            return (
                "return;"
                if self.is_void(function)
                else f"return ({declare(function.signature.returns)}){{0}};"
            )
        if value is None or value == ABORT:
            return f'shim_give_up("{function.name}");'
        return "return;" if self.is_void(function) else f"return {self._expression(function, value)};"

    def aborts(self, function: Function) -> bool:
        return not self.statement(function).startswith("return")

    def _expression(self, function: Function, value: int | float | str) -> str:
        returns, meaning = declare(function.signature.returns), self._meaning(function.signature.returns)
        subject = f"shim.failure: {function.name} returns {returns}"
        if isinstance(meaning, Body | Pointer) and value in (0, "NULL"):
            return "NULL" if isinstance(meaning, Pointer) else f"({returns}){{0}}"
        if isinstance(meaning, Pointer) and isinstance(value, str):
            if getattr(self._meaning(meaning.to), "name", "").endswith("char"):
                return f"({returns})" * (returns != "const char *") + string_literal(value)
            raise InputError(f"{subject}, so its failure value cannot be a string; 0 gives NULL")
        if isinstance(meaning, Body) or (isinstance(meaning, Pointer) and isinstance(value, float)):
            raise InputError(f"{subject}, so its failure value cannot be {value!r}; 0 fills it with zeros")
        if isinstance(value, str):
            if value not in self._constants:
                raise InputError(
                    f"{subject}, and the header has no constant {value}{nearest(value, self._constants)}"
                )
            constant = self._constants[value]  # The shim may have to undefine a macro.
            return f"({returns}){value if isinstance(constant, Enumerator) else repr(constant.value)}"
        return "0" if value == 0 else f"({returns}){'(intptr_t)' * isinstance(meaning, Pointer)}{value!r}"

    def check_keys(self, functions: Collection[Function]) -> None:
        """A misspelt name would leave a function to abort, or to return the wrong thing."""
        settings = self._settings
        by_name = {function.name: function for function in functions}
        types = {key for function in functions for key in self._type_keys(function)}
        valid = {*by_name, *self._aliases.values(), *types}
        for key in settings.failure:
            is_glob = " " not in key and set(key) & set("*?[")
            if not is_glob and _as_type(key) not in {*valid, ANY_POINTER, "void"}:
                raise InputError(f"shim.failure.{key} is no function or return type{nearest(key, valid)}")
        if settings.status_type and settings.status_type not in types:
            raise InputError(
                f"shim.status_type: nothing returns {settings.status_type}"
                + nearest(settings.status_type, types)
            )
        if settings.status_type and not settings.statuses.no_library:
            raise InputError("shim.status_type needs shim.statuses.no_library")
        for cause, names in settings.statuses:
            if names and not self._constants.keys() & names:
                raise InputError(
                    f"shim.statuses.{cause}: no constant {names[0]}{nearest(names[0], self._constants)}"
                )
        outputs = {
            **settings.reason_buffers,
            **{key: [name] for key, name in settings.reason_pointers.items()},
        }
        for name, wanted in outputs.items():
            if name not in by_name:
                raise InputError(
                    f"shim: there is no function {name} to give a reason{nearest(name, by_name)}"
                )
            parameters = [parameter.name for parameter in by_name[name].signature.parameters]
            for missing in set(wanted) - set(parameters):
                raise InputError(f"shim: {name} has no parameter {missing}{nearest(missing, parameters)}")

"""One set of C declarations for every release at once.

Enums become `int`, since their values differ by release. A type or function whose binary shape differs is
declared once for each shape: the newest has the plain name, the others end in their first release.
"""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from stubgen.history import History
from stubgen.history.shape import Layouts
from stubgen.model import (
    Api,
    Array,
    Body,
    CType,
    Enum,
    Function,
    Named,
    Parameter,
    Pointer,
    Signature,
    Typedef,
    Variable,
)
from stubgen.model.ctext import declare, declare_field, names_in
from stubgen.model.release import Release
from stubgen.targets.python.settings import PythonSettings

_BUILT_IN = re.compile(
    r"((void|char|short|int|long|float|double|signed|unsigned|_Bool) ?)+"
    r"|u?int(8|16|32|64|ptr|max)_t|size_t|ptrdiff_t"
)


@dataclass(frozen=True)
class NativeFunction:
    name: str  # In the extension.
    declared: Function  # As the newest release that has this shape declares it.
    api: Api  # That release.
    signature: Signature  # With the extension's type names, and every parameter named.
    releases: frozenset[Release]
    availability: str  # Of the function, in any shape.

    @property
    def parameters(self) -> list[str]:
        return [declare(parameter.type, parameter.name) for parameter in self.signature.parameters]

    @property
    def returns(self) -> str:
        return declare(self.signature.returns)

    @property
    def prototype(self) -> str:
        return f"{self.returns} {self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True)
class NativeType:
    name: str  # In the extension.
    plain_name: str
    api: Api  # The newest release that has this shape.
    releases: frozenset[Release]


@dataclass(frozen=True)
class Extension:
    declarations: list[str]  # Of the types, each after what it needs.
    types: list[NativeType]
    functions: list[NativeFunction]
    left_out: dict[str, str]  # With the reason.


def _renamed(ctype: CType, names: Mapping[str, str]) -> CType:
    match ctype:
        case Named(name=name):
            return replace(ctype, name="int" if name.startswith("enum ") else names.get(name, name))
        case Pointer():
            return replace(ctype, to=_renamed(ctype.to, names))
        case Array():
            return replace(ctype, of=_renamed(ctype.of, names))
        case Signature():
            parameters = tuple(replace(item, type=_renamed(item.type, names)) for item in ctype.parameters)
            return Signature(_renamed(ctype.returns, names), parameters, ctype.variadic)
        case Body():
            fields = tuple(replace(item, type=_renamed(item.type, names)) for item in ctype.fields)
            return Body(ctype.keyword, fields)


def _name_groups(name: str, groups: Iterable[set[Release]]) -> list[tuple[str, frozenset[Release]]]:
    *older, newest = sorted(map(frozenset, groups), key=max)
    return [*((f"{name}_{'_'.join(map(str, min(group)))}", group) for group in older), (name, newest)]


def _types(shapes: Mapping[Release, Layouts]) -> list[NativeType]:
    groups: dict[str, dict[Hashable, set[Release]]] = {}
    for release, known in shapes.items():
        for name in known.api.types:
            if not name.startswith("enum "):
                groups.setdefault(name, {}).setdefault(known.of(Named(name)), set()).add(release)
    return [
        NativeType(variant, name, shapes[max(releases)].api, releases)
        for name, by_shape in sorted(groups.items())
        for variant, releases in _name_groups(name, by_shape.values())
    ]


def _declarations(types: list[NativeType], names: Mapping[Release, Mapping[str, str]]) -> list[str]:
    lines = [f"{item.name};" for item in types if item.name.startswith(("struct ", "union "))]
    waiting = {item.name: item for item in types}

    def add(item: NativeType) -> None:
        declared = item.api.types[item.plain_name]
        if isinstance(declared, Enum):
            lines.append(f"typedef int {item.name};")
            return
        meaning = declared.type if isinstance(declared, Typedef) else declared.body
        if meaning is None:
            return
        meaning = _renamed(meaning, names[item.api.release])
        behind_pointer = isinstance(meaning, Pointer) and isinstance(meaning.to, Named)
        for needed in names_in(meaning):
            if needed in waiting and not (behind_pointer and " " in needed):
                add(waiting.pop(needed))
        if not isinstance(meaning, Body):
            lines.append(f"typedef {declare(meaning, item.name)};")
            return
        members = "".join(f"    {declare_field(field)};\n" for field in meaning.fields)
        if isinstance(declared, Typedef):
            lines.append(f"typedef {meaning.keyword} {{\n{members}}} {item.name};")
        else:
            lines.append(f"{item.name} {{\n{members}}};")

    # Aliases of tags come first: a struct may point to itself through one.
    for item in types:
        declared = item.api.types[item.plain_name]
        if isinstance(declared, Typedef) and isinstance(declared.type, Named) and " " in declared.type.name:
            tag = _renamed(declared.type, names[item.api.release])
            record = waiting.get(declare(tag))
            if record and item.plain_name in names_in(item.api.resolve(declared.type)):
                lines.append(f"typedef {declare(tag, waiting.pop(item.name).name)};")
    while waiting:
        add(waiting.pop(next(iter(waiting))))
    return lines


def _why_not(function: Function, api: Api, settings: PythonSettings) -> str | None:
    if function.signature.variadic:
        return "it is variadic"
    for name in names_in(function.signature):
        if name not in api.types and name not in settings.foreign and not _BUILT_IN.fullmatch(name):
            return f"its type {name} is not under [foreign] in python.toml"
    return None


def describe(history: History, settings: PythonSettings) -> Extension:
    shapes = {release: Layouts(history.at(release)) for release in history.releases}
    types = _types(shapes)
    names: dict[Release, dict[str, str]] = {release: {} for release in history.releases}
    for item in types:
        if item.name != item.plain_name:
            for release in item.releases:
                names[release][item.plain_name] = item.name
    varying = {name for renamed in names.values() for name in renamed}

    functions = []
    left_out = dict.fromkeys(history.of_kind(Variable), "it is a variable")
    for name, variants in history.of_kind(Function).items():
        groups: dict[Hashable, set[Release]] = {}
        for variant in variants:
            signature = variant.declaration.signature
            if varying.isdisjoint(names_in(signature)):
                shape = shapes[max(variant.releases)].of(signature)
                groups.setdefault(shape, set()).update(variant.releases)
            else:
                for release in variant.releases:
                    groups.setdefault(shapes[release].of(signature), set()).add(release)
        availability = history.describe(set().union(*groups.values()))
        for native_name, releases in _name_groups(name, groups.values()):
            api = shapes[max(releases)].api
            declared = api.functions[name]
            if reason := _why_not(declared, api, settings):
                left_out[name] = reason
                continue
            parameters = tuple(
                Parameter(item.name or f"argument{number}", _renamed(item.type, names[api.release]))
                for number, item in enumerate(declared.signature.parameters, 1)
            )
            signature = Signature(_renamed(declared.signature.returns, names[api.release]), parameters)
            functions.append(NativeFunction(native_name, declared, api, signature, releases, availability))

    foreign = [
        f"typedef {meaning}{'' if meaning.endswith('*') else ' '}{name};"
        for name, meaning in settings.foreign.items()
    ]
    return Extension([*foreign, *_declarations(types, names)], types, functions, left_out)

"""Finds where a function takes or gives the enums that some release renumbered."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from stubgen.model import Api, Array, Body, CType, Function, Named, Pointer
from stubgen.profile.shim import ShimSettings


@dataclass(frozen=True)
class Place:
    """A parameter, or a field of each element of a parameter, that holds a renumbered enum."""

    parameter: str
    enum: str
    field: str = ""
    count: str = ""  # The parameter that points to the number of elements.


@dataclass
class Adapters:
    result: str | None = None
    arguments: list[Place] = field(default_factory=list)
    outputs: list[Place] = field(default_factory=list)
    unreachable: set[str] = field(default_factory=set)  # The function is refused when one of these differs.

    @property
    def enums(self) -> set[str]:
        places = {place.enum for place in (*self.arguments, *self.outputs)}
        return places | self.unreachable | ({self.result} if self.result else set())


class AdapterFinder:
    def __init__(self, api: Api, renumbered: Sequence[str], settings: ShimSettings) -> None:
        self._api = api
        self._renumbered = set(renumbered)
        self._settings = settings

    def find(self, function: Function) -> Adapters:
        adapters = Adapters(self._enum(function.signature.returns))
        if not adapters.result:
            adapters.unreachable |= self._within(function.signature.returns)
        names = {parameter.name for parameter in function.signature.parameters}
        for parameter in function.signature.parameters:
            self._add(adapters, parameter.name, parameter.type, names)
        if function.name in self._settings.untyped.functions:
            adapters.unreachable |= self._renumbered - set(self._settings.untyped.never_hold)
        return adapters

    def _add(self, adapters: Adapters, name: str, ctype: CType, names: set[str]) -> None:
        if enum := self._enum(ctype):
            adapters.arguments.append(Place(name, enum))
            return
        pointee = ctype.to if isinstance(ctype, Pointer) else None
        if isinstance(pointee, Named) and "const" not in pointee.qualifiers:
            count = self._settings.counts.get(name, "")
            if (enum := self._enum(pointee)) and not count:
                adapters.outputs.append(Place(name, enum))
                return
            if count in names and isinstance(body := self._api.resolve(pointee), Body):
                for member in body.fields:
                    if (enum := self._enum(member.type)) and body.keyword == "struct":
                        adapters.outputs.append(Place(name, enum, member.name, count))
                    else:
                        adapters.unreachable |= self._within(member.type)
                return
        adapters.unreachable |= self._within(ctype)

    def _enum(self, ctype: CType) -> str | None:
        meaning = self._api.resolve(ctype)
        return meaning.name if isinstance(meaning, Named) and meaning.name in self._renumbered else None

    def _within(self, ctype: CType) -> set[str]:
        """Callbacks are left out: the library calls those itself, with its own numbers."""
        pending, seen, names = [ctype] if self._renumbered else [], set(), set()
        while pending:
            if (each := pending.pop()) in seen:
                continue
            seen.add(each)
            match self._api.resolve(each):
                case Named(name=name):
                    names.add(name)
                case Pointer(to=inner) | Array(of=inner):
                    pending.append(inner)
                case Body(fields=fields):
                    pending += (member.type for member in fields)
        return names & self._renumbered

"""Everything that the history says of a release, as C that compiles only where it is true."""

from collections.abc import Iterator
from typing import NamedTuple

from stubgen import model
from stubgen.history.line import spell
from stubgen.model import Api, Array, Body, CType, Declaration, Enum, Enumerator, Macro, Record, Typedef
from stubgen.model.ctext import declare, declare_field, macro_literal


class Claim(NamedTuple):
    name: str
    code: str  # `@` stands for a fresh identifier.
    denial: str  # What to say when the compiler disagrees.
    warning: str = ""  # A warning that counts as disagreement too.


def _holds(condition: str) -> str:
    return f'_Static_assert({condition}, "");'


def _same_type(first: str, second: str) -> str:
    """Through a pointer, because the built-in ignores outermost qualifiers."""
    return _holds(f"__builtin_types_compatible_p(__typeof__({first}) *, __typeof__({second}) *)")


def _typed(name: str, real: str, ctype: CType) -> Iterator[Claim]:
    """`real` is a type or an expression in the header's terms."""
    if isinstance(ctype, Body):
        yield from _layout(name, f"__typeof__({real})", ctype)
    elif "{" not in declare(ctype):
        yield Claim(name, _same_type(real, declare(ctype)), f"is not {declare(ctype)} in the headers")
    else:  # An array of, or a pointer to, a struct with no tag: no second spelling is the same type.
        yield Claim(name, _holds(f"sizeof({real}) == sizeof({declare(ctype)})"), "has another size")
        inner = ctype.of if isinstance(ctype, Array) else getattr(ctype, "to", None)
        if inner:
            yield from _typed(name, f"(*(__typeof__({real}) *)0)[0]", inner)


def _members(body: Body) -> Iterator[tuple[str, CType, int | None]]:
    for field in body.fields:
        if field.name:
            yield field.name, field.type, field.bits
        elif isinstance(field.type, Body):
            yield from _members(field.type)


def _layout(name: str, real: str, body: Body) -> Iterator[Claim]:
    twin = f"typedef {declare(body, '@')};"
    sizes = f"sizeof({real}) == sizeof(@) && _Alignof({real}) == _Alignof(@)"
    yield Claim(name, twin + _holds(sizes), "has another size or alignment in the headers")
    if body.keyword == "struct" and (filled := [f for f in body.fields if f.name or f.bits is None]):
        zeros = ", ".join("{0}" for field in filled if not isinstance(field.type, Array) or field.type.length)
        code = f"void @(void) {{ {real} all = {{{zeros}}}; }}"
        last = declare_field(filled[-1])
        yield Claim(
            name,
            code,
            f"has members that the history lacks ({last} is not last)",
            "missing-field-initializers",
        )
    for member, ctype, bits in _members(body):
        if bits is None:
            offsets = f"__builtin_offsetof({real}, {member}) == __builtin_offsetof(@, {member})"
            yield Claim(f"{name}.{member}", twin + _holds(offsets), "is absent or elsewhere in the headers")
            yield from _typed(f"{name}.{member}", f"(({real} *)0)->{member}", ctype)


def _value(item: Enumerator | Macro) -> Claim:
    if isinstance(item, Macro):
        literal = macro_literal(item)
        typed = _same_type(f"({item.name}) + 0", literal) if item.value >= 0 else ""
        code = f"int @ = 1 / (({item.name}) == {literal});{typed}"  # A static assertion takes no floats.
        return Claim(item.name, code, f"is absent, or is not {literal}, in the headers")
    sign = f"({item.name} < 0) == {int(item.value < 0)}"
    code = _holds(f"{item.name} == {item.value % (1 << 64)}ULL && {sign}")
    return Claim(item.name, code, f"is absent, or is not {item.value}, in the headers")


def _claims_of(item: Declaration) -> Iterator[Claim]:
    match item:
        case model.Function():
            denial = f"is absent, or is not {spell(item)}, in the headers"
            yield Claim(item.name, _same_type(item.name, declare(item.signature)), denial)
        case model.Variable() | Typedef():
            yield from _typed(item.name, item.name, item.type)
        case Record(body=Body() as body):
            yield from _layout(item.name, item.name, body)
        case Enum():
            yield Claim(item.name, _holds(f"sizeof({item.name})"), "is not in the headers")
            if item.tag:
                yield Claim(item.name, _same_type(item.name, f"enum {item.tag}"), f"is not enum {item.tag}")
        case Enumerator():
            yield _value(item)
            if item.enum:
                code = f"{item.enum} @ = {item.name};"
                yield Claim(item.name, code, f"is not in {item.enum} in the headers", "enum-conversion")
        case Macro():
            yield _value(item)


def claims(api: Api) -> list[Claim]:
    skipped = api.of_kind(model.Skipped)  # What the history keeps under such a name is only a placeholder.
    found = (claim for item in api.declarations if item.name not in skipped for claim in _claims_of(item))
    return [claim._replace(code=claim.code.replace("@", f"probe_{n}")) for n, claim in enumerate(found)]


def bit_field_program(api: Api) -> str:
    """Prints the bit-fields that are misplaced, which offsetof cannot tell. Empty if there are none."""
    bodies = {name: item.body for name, item in api.of_kind(Record).items()} | {
        name: item.type for name, item in api.of_kind(Typedef).items() if isinstance(item.type, Body)
    }
    checks = [
        f"{{ static {name} real = {{.{member} = -1}}; static {declare(body, 'twin')} = {{.{member} = -1}};"
        " if (sizeof real != sizeof twin || __builtin_memcmp(&real, &twin, sizeof real)"
        f' || real.{member} != twin.{member}) __builtin_printf("%s\\n", "{name}.{member}"); }}'
        for name, body in bodies.items()
        if body
        for member, _, bits in _members(body)
        if bits is not None
    ]
    return "\n".join(["int main(void) {", *checks, "}\n"]) if checks else ""

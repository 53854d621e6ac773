"""Spells the model as C."""

from collections.abc import Iterator

from stubgen.model import (
    Array,
    Body,
    CType,
    Field,
    Macro,
    Named,
    Pointer,
    Record,
    Signature,
    Typedef,
    meaning_of,
)


def declare(ctype: CType, name: str = "") -> str:
    """The declaration of `name` with this type; without a name, the type as a cast spells it."""
    match ctype:
        case Named():
            return " ".join(filter(None, (*ctype.qualifiers, ctype.name, name)))
        case Pointer():
            inner = "*" + " ".join(filter(None, (*ctype.qualifiers, name)))
            return declare(ctype.to, f"({inner})" if isinstance(ctype.to, Array | Signature) else inner)
        case Array():
            return declare(ctype.of, f"{name}[{'' if ctype.length is None else ctype.length}]")
        case Signature():
            parameters = [declare(parameter.type, parameter.name) for parameter in ctype.parameters]
            if ctype.variadic:
                parameters.append("...")
            return declare(ctype.returns, f"{name}({', '.join(parameters) or 'void'})")
        case Body():
            members = " ".join(f"{declare_field(field)};" for field in ctype.fields)
            return f"{ctype.keyword} {{ {members} }} {name}".rstrip()


def declare_field(field: Field) -> str:
    return declare(field.type, field.name) + ("" if field.bits is None else f" : {field.bits}")


def define(item: Typedef | Record) -> str:
    """A type's definition, with a line for each member."""
    meaning = meaning_of(item)
    if not isinstance(meaning, Body):
        return f"typedef {declare(meaning, item.name)};" if meaning else f"{item.name};"
    members = "{\n" + "".join(f"    {declare_field(field)};\n" for field in meaning.fields) + "}"
    return (
        f"{item.name} {members};"
        if isinstance(item, Record)
        else f"typedef {meaning.keyword} {members} {item.name};"
    )


def names_in(ctype: CType) -> Iterator[str]:
    """The named types that this one mentions directly."""
    match ctype:
        case Named():
            yield ctype.name
        case Pointer(to=inner) | Array(of=inner):
            yield from names_in(inner)
        case Signature():
            yield from names_in(ctype.returns)
            for parameter in ctype.parameters:
                yield from names_in(parameter.type)
        case Body():
            for field in ctype.fields:
                yield from names_in(field.type)


def macro_literal(macro: Macro) -> str:
    text = f"{macro.value!r}{macro.suffix}"
    return f"({text})" if macro.value < 0 else text


def string_literal(text: str) -> str:
    """A C string that holds exactly this text. `?` is escaped because C11 still has trigraphs."""
    data = text.encode(errors="surrogateescape")
    escaped = (
        f"\\{chr(byte)}" if byte in b'"\\?' else chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}"
        for byte in data
    )
    return f'"{"".join(escaped)}"'

"""Spells the model as C."""

from collections.abc import Iterator, Sequence

from stubgen.model import Array, Body, CType, Field, Macro, Named, Pointer, Signature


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


def fold(head: str, items: Sequence[str], tail: str, indent: int = 0, *, width: int) -> str:
    """`head`, the items with commas, and `tail`, filling each line. The caller indents the first one."""
    line = head + ", ".join(items) + tail
    if indent + len(line) <= width or not items:
        return line
    lines = [head]
    for piece in [*(f"{item}," for item in items[:-1]), items[-1] + tail]:
        if len(lines) > 1 and len(lines[-1]) + len(piece) < width:
            lines[-1] += f" {piece}"
        else:
            lines.append(" " * (indent + 4) + piece)
    return "\n".join(lines)

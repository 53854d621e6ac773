"""One declaration as a line of text, and back. Reading accepts only names, numbers and C punctuation."""

import math
import re

from stubgen import model
from stubgen.model import Declaration, Enum, Enumerator, Function, Macro, Record, Skipped, Typedef, Variable
from stubgen.model.cread import is_identifier, read_declaration
from stubgen.model.ctext import declare

_DEPRECATED = " [[deprecated]]"
_INTEGER = r"-?[0-9]{1,20}"


def kind_of(item: Declaration) -> str:
    return type(item).__name__.lower()


def spell(item: Declaration) -> str:
    match item:
        case Function():
            text = declare(item.signature, item.name)
        case Variable() | Typedef():
            text = declare(item.type, item.name)
        case Record():
            text = item.name + (declare(item.body).removeprefix(item.body.keyword) if item.body else "")
        case Enum():
            text = item.name + (f" = enum {item.tag}" if item.tag and " " not in item.name else "")
        case Enumerator():
            text = f"{item.name} = {item.value}" + (f" in {item.enum}" if item.enum else "")
        case Macro():
            text = f"{item.name} = {item.value!r}{item.suffix}"
        case Skipped():
            text = f"{item.name}: {item.reason}"
    return text + (_DEPRECATED if getattr(item, "deprecated", False) else "")


def _fields(pattern: str, text: str) -> list[str]:
    match = re.fullmatch(pattern, text, re.ASCII)
    if not match:
        raise ValueError("it is not in the form of its kind")
    return list(match.groups(""))


def _name(text: str) -> str:
    """An identifier, maybe after `struct`, `union` or `enum`."""
    if not is_identifier(re.sub("^(struct|union|enum) ", "", text)):
        raise ValueError(f"{text!r} is not a plain C name")
    return text


def _integer(text: str) -> int:
    if not -(1 << 63) <= int(text) < 1 << 64:
        raise ValueError(f"{text} does not fit in 64 bits")
    return int(text)


def _macro(text: str) -> Macro:
    pattern = rf"(\w+) = (?:({_INTEGER})(U?L{{0,2}})|(-?[0-9][0-9.e+-]*)(f?))"
    name, integer, suffix, real, real_suffix = _fields(pattern, text)
    if integer:
        return Macro(_name(name), _integer(integer), suffix)
    if not math.isfinite(float(real)):
        raise ValueError(f"{real} is not finite")
    return Macro(_name(name), float(real), real_suffix)


def _read(kind: str, text: str, deprecated: bool) -> Declaration:
    match kind:
        case "function":
            name, ctype = read_declaration(text)
            if not isinstance(ctype, model.Signature):
                raise ValueError("it has no parameter list")
            return Function(_name(name), ctype, deprecated)
        case "variable" | "typedef":
            name, ctype = read_declaration(text)
            return (
                Typedef(_name(name), ctype, deprecated) if kind == "typedef" else Variable(_name(name), ctype)
            )
        case "record":
            keyword, tag, members = _fields(r"(struct|union) (\w+)( \{.*\})?", text)
            body = read_declaration(keyword + members)[1] if members else None
            return Record(f"{keyword} {_name(tag)}", body if isinstance(body, model.Body) else None)
        case "enum":
            bare_tag, name, tag = _fields(r"enum (\w+)|(\w+)(?: = enum (\w+))?", text)
            return Enum(_name(name or text), bare_tag or (tag and _name(tag)), deprecated)
        case "enumerator":
            name, value, enum = _fields(rf"(\w+) = ({_INTEGER})(?: in ((?:enum )?\w+))?", text)
            return Enumerator(_name(name), enum and _name(enum), _integer(value), deprecated)
        case "macro":
            return _macro(text)
        case "skipped":
            return Skipped(*_fields(r"((?:struct |union |enum )?\w+): ([\w ,.()-]+)", text))
    raise ValueError("no such kind of line")


def read_line(kind: str, text: str) -> Declaration:
    """Raises ValueError unless `spell` would have written exactly this."""
    item = _read(kind, text.removesuffix(_DEPRECATED), text.endswith(_DEPRECATED))
    if spell(item) != text:
        raise ValueError(f"it should be spelt {spell(item)!r}")
    return item

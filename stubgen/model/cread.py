"""Reads back the C that `ctext.declare` writes. Unlike a C parser, it needs no list of type names."""

import re
from collections.abc import Callable

from stubgen.model import Array, Body, CType, Field, Named, Parameter, Pointer, Signature

_QUALIFIERS = frozenset({"const", "volatile", "restrict", "_Atomic"})
_BUILT_IN = frozenset(
    {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"}
    | {"_Bool", "_Complex", "__int128"}
)
_TAGGED = frozenset({"struct", "union", "enum"})
_OTHER_KEYWORDS = frozenset(
    {"auto", "break", "case", "continue", "default", "do", "else", "extern", "for", "goto", "if", "inline"}
    | {"register", "return", "sizeof", "static", "switch", "typedef", "while", "asm", "typeof"}
    | {"__asm", "__asm__", "__attribute", "__attribute__", "__declspec", "_Pragma", "_Static_assert"}
)
_KEYWORDS = _QUALIFIERS | _BUILT_IN | _TAGGED | _OTHER_KEYWORDS
_TOKEN = re.compile(r"\w+|\.\.\.|\S")


def is_identifier(text: str) -> bool:
    return text.isascii() and text.isidentifier() and text not in _KEYWORDS


class _Tokens:
    def __init__(self, text: str) -> None:
        self.left = ["", "", *reversed(_TOKEN.findall(text))]

    def take(self, token: str) -> bool:
        found = self.left[-1] == token
        if found:
            self.left.pop()
        return found

    def refuse(self, wanted: str) -> ValueError:
        return ValueError(f"expected {wanted}, found {repr(self.left[-1]) if self.left[-1] else 'the end'}")

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.refuse(repr(token) if token else "the end")

    def words(self, allowed: frozenset[str]) -> tuple[str, ...]:
        found = []
        while self.left[-1] in allowed:
            found.append(self.left.pop())
        return tuple(found)

    def name(self) -> str:
        if not is_identifier(self.left[-1]):
            raise self.refuse("a name")
        return self.left.pop()

    def count(self) -> int:
        if not re.fullmatch("[0-9]{1,19}", self.left[-1]):
            raise self.refuse("a number")
        return int(self.left.pop())

    def declaration(self) -> tuple[str, CType]:
        base = self.base()
        name, build = self.declarator()
        return name, build(base)

    def base(self) -> CType:
        qualifiers = self.words(_QUALIFIERS)
        if self.left[-1] not in _TAGGED:
            return Named(" ".join(self.words(_BUILT_IN)) or self.name(), qualifiers)
        keyword = self.left.pop()
        if keyword == "enum" or not self.take("{"):
            return Named(f"{keyword} {self.name()}", qualifiers)
        fields = []
        while not self.take("}"):
            fields.append(Field(*self.declaration(), self.count() if self.take(":") else None))
            self.expect(";")
        return Body(keyword, tuple(fields))

    def declarator(self) -> tuple[str, Callable[[CType], CType]]:
        """The name, and what turns the type on its left into its own."""
        if self.take("*"):
            qualifiers = self.words(_QUALIFIERS)
            name, rest = self.declarator()
            return name, lambda base: rest(Pointer(base, qualifiers))
        if self.left[-2:] == ["*", "("]:
            self.left.pop()
            name, inner = self.declarator()
            self.expect(")")
            outer = self.suffixes()
            return name, lambda base: inner(outer(base))
        return self.name() if is_identifier(self.left[-1]) else "", self.suffixes()

    def suffixes(self) -> Callable[[CType], CType]:
        if self.take("["):
            length = None if self.left[-1] == "]" else self.count()
            self.expect("]")
            rest = self.suffixes()
            return lambda base: Array(rest(base), length)
        if not self.take("("):
            return lambda base: base
        parameters = [Parameter(*self.declaration())]
        variadic = False
        while not variadic and self.take(","):
            if not (variadic := self.take("...")):
                parameters.append(Parameter(*self.declaration()))
        self.expect(")")
        listed = () if parameters == [Parameter("", Named("void"))] else tuple(parameters)
        return lambda base: Signature(base, listed, variadic)


def read_declaration(text: str) -> tuple[str, CType]:
    """The name and type. Raises ValueError for anything but one declaration made of plain names."""
    tokens = _Tokens(text)
    try:
        found = tokens.declaration()
    except RecursionError:
        raise ValueError("nested too deeply") from None
    tokens.expect("")
    return found

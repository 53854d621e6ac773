"""Turns statements into the model. Only this module knows pycparser, and no node of its trees leaves it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pycparser import c_ast  # type: ignore[import-untyped, unused-ignore]
from pycparser.c_parser import CParser, ParseError  # type: ignore[import-untyped, unused-ignore]

from stubgen import model
from stubgen.errors import InputError
from stubgen.frontend import arithmetic, limits
from stubgen.frontend.arithmetic import Number, Unsupported
from stubgen.frontend.preprocess import Piece
from stubgen.frontend.scope import Scope, builtin_name
from stubgen.frontend.statements import PRAGMA_PACK, UNKNOWN_TYPE, Statement
from stubgen.model import Array, Body, CType, Field, Named, Parameter, Pointer, Signature
from stubgen.model.header import Defined

_COMPILER_TYPES = re.compile(
    rf"\b(?:__builtin_\w*va_list|_Float\d+x?|_Decimal\d+|__u?int128_t|__float\d+|__fp16|__bf16|{UNKNOWN_TYPE})\b"
)
_DEFINES_TYPES = re.compile(r"\btypedef\b|\{")


def _qualifiers(words: Sequence[str], *, outermost: bool = False) -> tuple[str, ...]:
    """An outermost `restrict` is no part of a function's type, and C++ lacks the word."""
    known = ("const", "volatile", "_Atomic") if outermost else ("const", "volatile", "restrict", "_Atomic")
    return tuple(word for word in known if word in words)


class _Reader:
    """Reads the nodes of one statement into the scope."""

    def __init__(self, scope: Scope, statement: Statement) -> None:
        self.scope = scope
        self.statement = statement
        self.bases: dict[int, CType] = {}  # `struct {...} a, *b` shares one node among its declarators.

    def add(self, item: model.Declaration) -> None:
        self.scope.add(item, self.statement.own)
        if self.statement.pieces:
            self.scope.homes[item.name] = self.statement.pieces[0].file

    def read(self, nodes: Sequence[Any]) -> None:
        for index, node in enumerate(nodes):
            deprecated = bool(self.statement.deprecated & {-1, index})
            try:
                if isinstance(node, c_ast.Typedef):
                    self.typedef(node, deprecated)
                elif node.name:
                    self.object(node, index, deprecated)
                else:
                    self.type(node.type)
            except Unsupported as reason:
                self.add(
                    model.Skipped(node.name or getattr(node.type, "name", None) or "unnamed", str(reason))
                )
                if isinstance(node, c_ast.Typedef):
                    self.scope.types.setdefault(node.name, None)

    def typedef(self, node: Any, deprecated: bool) -> None:
        base = node.type.type if isinstance(node.type, c_ast.TypeDecl) else None
        if (
            self.statement.layout
            and base
            and (self.statement.layout != PRAGMA_PACK or getattr(base, "decls", None))
        ):
            self.scope.irregular[node.name] = self.statement.layout
        if isinstance(base, c_ast.Enum) and base.values and id(base) not in self.bases:
            self.bases[id(base)] = self.enum(base, node.name, deprecated)
            return
        ctype = self.type(node.type)
        if not isinstance(ctype, Named) or ctype.name != node.name:
            self.add(model.Typedef(node.name, ctype, deprecated))
        if isinstance(ctype, Body):
            self.bases[id(base)] = Named(node.name)

    def object(self, node: Any, index: int, deprecated: bool) -> None:
        self.scope.objects.add(node.name)
        # A body that is only a hint to the optimiser leaves the real definition to the library.
        is_hint = self.statement.gnu_inline and "extern" in node.storage
        if (
            "inline" in node.funcspec
            and not node.storage
            and (model.Function, node.name) not in self.scope.declarations
        ):
            is_hint = True
            self.scope.inline.add(node.name)
        is_function = isinstance(node.type, c_ast.FuncDecl)
        if self.statement.own and "static" not in node.storage and not is_hint:
            is_tentative = not node.storage and not is_function and not self.is_function_type(node)
            if self.statement.has_body or node.init or is_tentative:
                self.scope.emitted.add(node.name)
        if (self.statement.has_body and not is_hint) or "static" in node.storage or node.init:
            self.keep_definition(node)
            self.scope.declarations.pop((model.Function, node.name), None)
            raise Unsupported("it is defined in the header")
        if (model.Skipped, node.name) in self.scope.declarations:
            return
        ctype = self.type(node.type)
        if index in self.statement.symbols:
            self.scope.symbols[node.name] = self.statement.symbols[index]
        if not isinstance(signature := self.scope.resolve(ctype), Signature):
            self.add(model.Variable(node.name, ctype))
            return
        if self.statement.convention:
            raise Unsupported(f"it has the calling convention {self.statement.convention}")
        bare = isinstance(node.type, c_ast.FuncDecl) and node.type.args is None
        if bare and (model.Function, node.name) in self.scope.declarations:
            return
        self.add(model.Function(node.name, signature, deprecated))
        (self.scope.unprototyped.add if bare else self.scope.unprototyped.discard)(node.name)

    def is_function_type(self, node: Any) -> bool:
        return isinstance(self.scope.resolve(self.type(node.type)), Signature)

    def keep_definition(self, node: Any) -> None:
        """For a binding, which compiles the header and so can use what that defines."""
        if not self.statement.own or not (self.statement.has_body or node.init):
            return
        with suppress(Unsupported):
            ctype = self.type(node.type)
            text = self.statement.body or " ".join(p.text for p in self.statement.pieces).partition("=")[2]
            item = (
                model.Function(node.name, ctype)
                if isinstance(ctype, Signature)
                else model.Variable(node.name, ctype)
            )
            self.scope.defined[node.name] = Defined(item, frozenset(re.findall(r"\w+", text)))

    def type(self, node: Any, depth: int = 0, *, outermost: bool = True, parameter: bool = False) -> CType:
        if depth > limits.NESTING:
            raise RecursionError
        if isinstance(node, c_ast.TypeDecl):
            base = self.type(node.type, depth)
            return Named(base.name, _qualifiers(node.quals or ())) if isinstance(base, Named) else base
        if isinstance(node, c_ast.IdentifierType):
            if UNKNOWN_TYPE in node.names:
                raise Unsupported("its type is given by typeof")
            return Named(builtin_name(node.names))
        if isinstance(node, c_ast.PtrDecl):
            target = self.type(node.type, depth + 1, outermost=False, parameter=parameter)
            return Pointer(target, _qualifiers(node.quals, outermost=outermost))
        if isinstance(node, c_ast.ArrayDecl):
            element = self.type(node.type, depth + 1, outermost=False, parameter=parameter)
            try:
                return Array(element, None if node.dim is None else self.integer(node.dim))
            except Unsupported:
                if parameter and outermost:  # It is only a pointer.
                    return Array(element, None)
                raise
        if isinstance(node, c_ast.FuncDecl):
            return self.signature(node, depth + 1)
        if isinstance(node, c_ast.Typename):
            return self.type(node.type, depth + 1)
        if id(node) not in self.bases:
            self.bases[id(node)] = (
                self.enum(node) if isinstance(node, c_ast.Enum) else self.record(node, depth)
            )
        return self.bases[id(node)]

    def signature(self, node: Any, depth: int) -> Signature:
        nodes = node.args.params if node.args else []
        if any(isinstance(item, c_ast.ID) for item in nodes):
            raise Unsupported("its parameters have no types")
        parameters = [
            Parameter(item.name or "", self.type(item.type, depth, parameter=True))
            for item in nodes
            if not isinstance(item, c_ast.EllipsisParam)
        ]
        variadic = len(parameters) < len(nodes)
        if len(parameters) == 1 and self.scope.resolve(parameters[0].type) == Named("void"):
            parameters = []
        return Signature(self.type(node.type, depth), tuple(parameters), variadic)

    def record(self, node: Any, depth: int) -> CType:
        keyword = "union" if isinstance(node, c_ast.Union) else "struct"
        name = f"{keyword} {node.name}"
        if node.name:
            self.add(model.Record(name, None))
        if node.decls is None:
            return Named(name)
        try:
            body = Body(
                keyword, tuple(field for item in node.decls if (field := self.field(item, depth + 1)))
            )
        except Unsupported as reason:
            if not node.name:
                raise
            self.add(model.Skipped(name, f"its members are left out, since for one of them {reason}"))
            return Named(name)
        if not node.name:
            return body
        self.add(model.Record(name, body))
        if self.statement.layout:
            self.scope.irregular[name] = self.statement.layout
        return Named(name)

    def field(self, node: Any, depth: int) -> Field | None:
        ctype = self.type(node.type, depth)
        if node.bitsize is not None:
            return Field(node.name or "", ctype, self.integer(node.bitsize))
        return Field(node.name or "", ctype) if node.name or isinstance(ctype, Body) else None

    def enum(self, node: Any, typedef: str = "", deprecated: bool = False) -> Named:
        name = typedef or (f"enum {node.name}" if node.name else "")
        if node.values is None:
            return Named(name)
        values: list[int] = []
        following: int | None = 0
        for item in node.values.enumerators:
            if item.value is not None:
                following = None
                with suppress(Unsupported):
                    following = self.integer(item.value)
            if following is None:
                self.add(model.Skipped(item.name, arithmetic.NOT_A_NUMBER))
                continue
            self.add(model.Enumerator(item.name, name, following, item.name in self.statement.deprecated))
            values.append(following)
            following += 1
        if self.statement.layout == "packed" and name:
            self.scope.irregular[name] = self.statement.layout
        return self.scope.add_enum(model.Enum(name, node.name or "", deprecated), values, self.statement.own)

    def integer(self, node: Any) -> int:
        return int(self.number(node).value)

    def number(self, node: Any) -> Number:
        if isinstance(node, c_ast.Constant):
            return arithmetic.literal(node.value)
        if isinstance(node, c_ast.ID) and node.name in self.scope.numbers:
            return self.scope.numbers[node.name]
        if isinstance(node, c_ast.UnaryOp) and isinstance(node.expr, c_ast.Typename):
            size, alignment = self.scope.measure(self.type(node.expr))
            return Number(size if node.op == "sizeof" else alignment, "unsigned long")
        if isinstance(node, c_ast.UnaryOp):
            return arithmetic.unary(node.op, self.number(node.expr))
        if isinstance(node, c_ast.BinaryOp):
            chain = []  # `A | B | C ...` leans left and can be long, so it is walked without recursion.
            while isinstance(node, c_ast.BinaryOp):
                chain.append(node)
                node = node.left
            result = self.number(node)
            for link in reversed(chain):
                if link.op not in ("&&", "||"):
                    result = arithmetic.binary(link.op, result, self.number(link.right))
                else:
                    decided = bool(result.value) == (link.op == "||")
                    result = Number(int(bool((result if decided else self.number(link.right)).value)))
            return result
        if isinstance(node, c_ast.TernaryOp):
            yes, no = self.number(node.iftrue), self.number(node.iffalse)
            chosen = yes if self.number(node.cond).value else no
            return arithmetic.cast(chosen.value, arithmetic.common_type(yes, no))
        if isinstance(node, c_ast.Cast) and isinstance(
            to := self.scope.resolve(self.type(node.to_type)), Named
        ):
            return arithmetic.cast(self.number(node.expr).value, to.name)
        raise Unsupported(arithmetic.NOT_A_NUMBER)


def _too_deep(piece: Piece) -> InputError:
    line = piece.line + piece.text[: -len(piece.text.lstrip())].count("\n")
    return InputError(f"{piece.file}:{line}: nested deeper than the limit of {limits.NESTING}")


def parse_statements(statements: Sequence[Statement], scope: Scope | None = None) -> Scope:
    """Each statement is parsed alone, which ties its nodes to what was noted about it and bounds memory."""
    scope, parser = scope or Scope(), CParser()
    for statement in statements:
        text = "\n".join(piece.text for piece in statement.pieces)
        if not statement.own and not _DEFINES_TYPES.search(text):
            continue
        try:
            _Reader(scope, statement).read(_parse(parser, text, scope))
        except RecursionError:
            raise _too_deep(statement.pieces[0]) from None
        except ParseError as error:
            if statement.own:
                raise _unreadable(statement.pieces, str(error)) from None
    return scope


def _parse(parser: Any, text: str, scope: Scope) -> list[Any]:
    """Parsing C takes knowing which names are types, so those in this text are declared first."""
    types = {*(scope.types.keys() & re.findall(r"\w+", text)), *_COMPILER_TYPES.findall(text)}
    prelude = f"typedef int {', '.join(types)};" if types else ""
    return list(parser.parse(prelude + text).ext[len(types) :])


def _unreadable(pieces: Sequence[Piece], message: str) -> InputError:
    place = re.match(r":(\d+)", message)
    offset = int(place[1]) - 1 if place else 0
    for piece in pieces:
        if offset <= piece.text.count("\n"):
            break
        offset -= piece.text.count("\n") + 1
    return InputError(f"{piece.file}:{piece.line + offset}: cannot parse this: {message.partition(': ')[2]}")


def evaluate(expression: str, scope: Scope) -> Number:
    """The value of a macro's expansion."""
    with suppress(Unsupported):
        return arithmetic.literal(expression)
    if not re.search(r'[;{}"]', expression):
        with suppress(ParseError, RecursionError):
            nodes = _parse(CParser(), f"int __stubgen_value = ({expression});", scope)
            return _Reader(scope, Statement(own=False)).number(nodes[0].init)
    raise Unsupported(arithmetic.NOT_A_NUMBER)

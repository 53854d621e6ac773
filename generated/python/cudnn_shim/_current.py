# SPDX-License-Identifier: MIT
"""The current library, and the module-level names that follow it."""

from __future__ import annotations

from contextvars import ContextVar
from itertools import count

from cudnn_shim import _names
from cudnn_shim._errors import LoadError, NoLibraryError
from cudnn_shim._kinds import KINDS
from cudnn_shim._library import Library
from cudnn_shim._loading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from contextvars import Token


class _Choice:
    """A library chosen in one thread or task. Once withdrawn, the choice before it holds again."""

    def __init__(self, library: Library, before: _Choice | None, is_block: bool = False) -> None:
        self.library: Library | None = library
        self.before = before
        self.in_block: bool = is_block or (before is not None and before.in_block)


class _Default:
    library: Library | None = None
    serial = 0  # Of the `use` that set it.


_choice: ContextVar[_Choice | None] = ContextVar("cudnn_shim.use", default=None)
_serials = count(1)
_followers: dict[str, Callable[..., object]] = {}


def _choice_in_force() -> _Choice | None:
    choice = _choice.get()
    while choice is not None and choice.library is None:
        choice = choice.before
    return choice


def _chosen() -> Library | None:
    choice = _choice_in_force()
    return (choice and choice.library) or _Default.library


def current() -> Library:
    """The library chosen by `use`; failing that, the one that `load()` finds."""
    library = _chosen()
    if library is None:
        found = load()
        library = _Default.library = _Default.library or found  # Another thread may have chosen meanwhile.
    return library


class Switch:
    """What `use` returns.

    `use` cannot know whether a `with` follows, and other threads must never see a block's library. So the
    switch starts out local, and reaches the rest of the process when this object is dropped unentered.
    """

    def __init__(self, library: Library) -> None:
        self._library = library
        self._serial = next(_serials)
        self._tokens: list[Token[_Choice | None]] = []
        self._pending: _Choice | None = _Choice(library, _choice_in_force())
        _choice.set(self._pending)

    def __enter__(self) -> Library:
        if self._pending is not None:
            self._pending.library = None
            self._pending = None
        self._tokens.append(_choice.set(_Choice(self._library, None, is_block=True)))
        return self._library

    def __exit__(self, *exception: object) -> None:
        _choice.reset(self._tokens.pop())

    def __del__(self, default: type[_Default] = _Default) -> None:  # Globals may be gone at exit.
        if self._pending is None:
            return
        if self._serial > default.serial:
            default.library, default.serial = self._library, self._serial
        if not self._pending.in_block:
            self._pending.library = None  # Outside any block, follow the process from here on.
        self._pending.before = None

    def __repr__(self) -> str:
        return f"<using {self._library._binding}>"


def use(library: Library) -> Switch:
    """Makes a library current.

    As a statement, it does so for the whole process. In `with`, it does so for the block alone, and only in
    this thread or asyncio task. Handles and descriptors stay with the library that made them.
    """
    if not isinstance(library, Library):
        raise TypeError(f"use() takes a library from load(), not {library!r}")
    return Switch(library)


def _follower(name: str, function: Callable[..., object]) -> Callable[..., object]:
    """Looks the library up at each call, so that even a name taken by `from ... import` follows `use`."""
    from functools import wraps

    @wraps(function)
    def follow(*arguments: object, **keywords: object) -> object:
        return getattr(current(), name)(*arguments, **keywords)

    return follow


def module_attribute(name: str) -> object:
    if name in KINDS:
        return KINDS[name]
    if name in ("graph", "types"):
        from importlib import import_module

        return import_module(f"cudnn_shim.{name}")
    if name.startswith("_") or not _names.is_known(name):
        raise AttributeError(f"module 'cudnn_shim' has no attribute {name!r}")
    try:
        library = current()
    except LoadError as error:
        raise NoLibraryError(*error.args) from None
    value = getattr(library, name)
    if name not in library._binding.names.functions:
        return value
    return _followers.get(name) or _followers.setdefault(name, _follower(name, value))


def module_names() -> list[str]:
    """Those of the current library, if there is one yet: listing names should not load cuDNN."""
    library = _chosen()
    return [*KINDS, "graph", "types", *(library._cudnn_names() if library else [])]

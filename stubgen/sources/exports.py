"""What an ELF shared library offers to a program that links against it."""

from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.construct import ConstructError
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerDefSection, GNUVerSymSection
from elftools.elf.sections import SymbolTableSection

from stubgen.errors import InputError
from stubgen.model.header import Exports

_NOT_DEFAULT = 0x8000  # In a version index: `name@version` rather than `name@@version`.


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _versions(elf: ELFFile) -> dict[str, str]:
    sections = {
        type(section): section for section in elf.iter_sections() if section["sh_type"] != "SHT_SYMTAB"
    }
    symbols, indices, definitions = map(
        sections.get, (SymbolTableSection, GNUVerSymSection, GNUVerDefSection)
    )
    if not isinstance(symbols, SymbolTableSection):
        raise ELFError("it has no dynamic symbol table")
    names = {}
    if isinstance(definitions, GNUVerDefSection):
        names = {version["vd_ndx"]: next(more).name for version, more in definitions.iter_versions()}
    versions = {}
    for number, symbol in enumerate(symbols.iter_symbols()):
        if symbol["st_shndx"] in ("SHN_UNDEF", "SHN_ABS") or symbol["st_info"]["bind"] == "STB_LOCAL":
            continue
        index = indices.get_symbol(number)["ndx"] if isinstance(indices, GNUVerSymSection) else None
        if not isinstance(index, int):  # pyelftools names the indices that mean "no version".
            versions[symbol.name] = ""
        elif not index & _NOT_DEFAULT:
            versions[symbol.name] = names.get(index, "")
    return versions


def _texts(elf: ELFFile, kind: str) -> tuple[str, ...]:
    """Of the dynamic section's entries of one kind."""
    sections = (section for section in elf.iter_sections() if isinstance(section, DynamicSection))
    return tuple(getattr(tag, kind) for each in sections for tag in each.iter_tags(f"DT_{kind.upper()}"))


def read_exports(path: Path) -> Exports:
    try:
        with path.open("rb") as file:
            elf = ELFFile(file)
            soname, needed = _texts(elf, "soname"), _texts(elf, "needed")
            folders = ":".join(_texts(elf, "runpath") or _texts(elf, "rpath")).split(":")
            return Exports(path, _versions(elf), "".join(soname[:1]), needed, tuple(filter(None, folders)))
    except (ELFError, ConstructError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: not a readable ELF shared library: {error}") from None

"""The format of a messages.toml."""

from typing import Literal

from stubgen.settings import Identifier, Pattern, Settings
from stubgen.tools.suspects import Suspect

Kind = Literal[
    "stack", "version", "unversioned", "symbol", "unresolved", "undeclared", "arguments", "types",
    "deprecated", "header", "unlinked", "indirect", "forbidden", "folder", "damaged", "class", "unmapped",
    "copy", "paging", "absent", "windows_126", "windows_127", "windows_193", "windows_1114", "unfetched",
    "unloaded",
]  # fmt: skip
Words = Pattern | list[Pattern]  # Any one of them.


class Answer(Settings):
    cause: str = ""
    suspects: list[Suspect | Identifier] = []  # A name stands for an entry of the table `suspects`.
    harmless: bool = False
    vague: bool = False  # It is said only of a text in which nothing more exact is found.
    call: bool = False  # It is of a call that failed, so the hints apply to it.
    next: str = ""  # The command to try, if it is not `doctor`.


class Message(Answer):
    """A sentence of one program's own. Named groups fill the cause.

    `file` or `symbol` must be the library's, and `status` is a status. <library> stands for any library's
    name, and `code` is a status of that library.
    """

    pattern: Pattern


class Complaint(Answer):
    """A kind of trouble in anyone's words. One of `when` must fit: patterns joined by " & ", in any order."""

    when: list[Pattern]
    unless: list[Pattern] = []
    during: list[Identifier] = []  # The only stages in which it can arise, if it is not of all.
    stated: bool = False  # The words give the cause outright, so it is said beside a status too.


class Remark(Settings):
    """Added to the cause of a fault or a complaint whose line fits the pattern."""

    pattern: Pattern
    says: str


class Hint(Settings):
    """Words beside a failed call, such as its function's name, and what they change in its suspects."""

    pattern: Pattern
    says: str = ""
    first: list[Identifier] = []
    also: list[Identifier] = []
    never: list[Identifier] = []


class MessageFile(Settings):
    format: Literal[1]
    clues: list[str] = []  # A line is read if it holds one, or the name of a library.
    messages: list[Message] = []
    complaints: list[Complaint] = []
    words: dict[Identifier, Words] = {}  # What <name> stands for in a complaint.
    subjects: dict[str, Words] = {}  # By its title, the names of what a complaint may be about.
    stages: dict[Identifier, Words] = {}  # The first whose words a sentence holds is its stage.
    suspects: dict[Identifier, Suspect] = {}
    remarks: list[Remark] = []
    hints: list[Hint] = []
    faults: dict[Kind, list[Pattern]] = {}
    symbols: dict[Identifier, Pattern] = {}  # How a library's names start, if not with its own name.
    headers: dict[Identifier, Pattern] = {}  # A library's headers that its history does not need.
    former_statuses: dict[Identifier, dict[str, Identifier]] = {}  # By numbers from before a history.
    others: dict[
        str, Pattern
    ] = {}  # By its title, the stems of the files of a library outside the catalogue.

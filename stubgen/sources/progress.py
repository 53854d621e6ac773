"""The progress bar."""

from contextlib import AbstractContextManager
from typing import IO, cast

from tqdm import tqdm

QUIET_SECONDS = 0.5


def progress_bar(stream: IO[bytes], name: str, size: int | None) -> AbstractContextManager[IO[bytes]]:
    """Follows reads from the stream on stderr, if that is a terminal and they take a while."""
    bar = tqdm.wrapattr(stream, "read", total=size, desc=name, disable=None, delay=QUIET_SECONDS, leave=False)
    return cast(AbstractContextManager[IO[bytes]], bar)

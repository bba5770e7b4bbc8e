"""Reading a set that a visitor has sent, without holding up the tables of this process."""

from io import BytesIO

from games.houserules.files import MAX_FILE_BYTES, Readable, RuleFile, read_set
from games.live.page_pool import run_in_pool

# Several rules of the usual length, which take less time to check than to send elsewhere.
CHECKED_HERE_BYTES = 4 * 1024


def read_apart(source: Readable) -> RuleFile:
    content = source.read(MAX_FILE_BYTES + 1)
    if len(content) <= CHECKED_HERE_BYTES:
        return read_set(BytesIO(content))
    return run_in_pool(read_set, BytesIO(content))

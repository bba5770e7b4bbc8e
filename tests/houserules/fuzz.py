"""Feeds damaged rule files to the reader, in a process that dies if it takes too much."""

import json
import resource
from collections import Counter
from io import BytesIO
from random import Random

from games.houserules.files import MAX_FILE_BYTES, read_set, write_file
from games.houserules.problem import InvalidRules
from games.houserules.secrecy import can_reveal
from tests.houserules.random_flows import random_flow

FILES = 6000
MEMORY_BYTES = 400 * 2**20
PROCESSOR_SECONDS = 30

ODD_VALUES = [
    None,
    True,
    -1,
    2**70,
    1.5,
    1e999,
    "",
    "{1.x}",
    "{.}",
    "\ud800",
    "\0",
    "%(x)s",
    [],
    {},
]
ODD_VALUES += [[[]], [{}], [1, "a"], {"flow": 1}, {"rules": 1}, "r1" * 200, "{" * 999, "on-open"]
SPLINTERS = [
    b'"',
    b"\\",
    b"//",
    b"\n",
    b"[",
    b"{",
    b"}",
    b",",
    b"\xff",
    b"\xef\xbb\xbf",
    b"-",
    b"e9",
]
REPEATED = ['\\"', '"', "/", '"\\', "[", '{"a":', "1", "[],", "\u0301\u0316", "{1.", " ", "r1"]


def with_an_odd_value(document, chance):
    parent = document
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        child = parent[key]
        if not (child and isinstance(child, dict | list)) or chance.random() < 0.1:
            parent[key] = chance.choice(ODD_VALUES)
            return json.dumps(document).encode()
        parent = child


def with_splinters(document, chance):
    content = bytearray(json.dumps(document, indent=1).encode())
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(content))
        content[at : at + chance.choice([0, 1, 9])] = chance.choice(SPLINTERS)
    return bytes(content)


def files(chance):
    """Those that fill the limit with one thing would show up any quadratic step."""
    for unit in REPEATED:
        filling = unit * ((MAX_FILE_BYTES - 200) // len(unit.encode()))
        yield filling.encode()
        for type_, param in (("announce", "text"), ("count-tiles", "tiles")):
            action = f'{{"id":2,"type":"{type_}","params":{{"{param}":"{filling}"}}}}'
            yield f'[{{"id":1,"type":"on-open"}},{action}]'.encode()
    for _ in range(FILES):
        rules = [{"name": "x", "flow": random_flow(chance)}]
        document = {"version": 1, "name": "x", "rules": rules}
        yield chance.choice([with_an_odd_value, with_splinters])(document, chance)


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    counts = Counter()
    for content in files(Random(1)):
        try:
            file = read_set(BytesIO(content))
        except InvalidRules as error:
            longest = max(len(str(problem).encode()) for problem in error.problems)
            assert longest < 400, content
            counts["refused"] += 1
        else:
            assert read_set(BytesIO(write_file(file.name, file.rules).encode())) == file, content
            counts["revealing"] += any(map(can_reveal, file.rules))
            counts["read"] += 1
    print(json.dumps(counts))


if __name__ == "__main__":
    main()

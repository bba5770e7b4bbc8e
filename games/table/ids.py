"""Table ids. Both kinds are random, so that a worker needs no counter."""

from random import Random

PUBLIC_IDS = range(10_000_000, 2**31)  # the 2014 client writes nothing larger
PRIVATE_IDS = range(2**32, 2**52)  # JavaScript counts exactly to 2**53


def new_table_id(chance: Random, *, private: bool) -> int:
    return chance.choice(PRIVATE_IDS if private else PUBLIC_IDS)

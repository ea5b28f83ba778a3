"""Sets of people as the bits of an int, so that one `&` compares a thousand of them."""

from collections.abc import Iterable, Iterator, Sequence


def members(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def mask_of(people: Iterable[int]) -> int:
    mask = 0
    for person in people:
        mask |= 1 << person
    return mask


def digits(mask: int, size: int) -> str:
    """The mask as "0" and "1", person 0 first: far quicker than `members` when it is dense."""
    return f"{mask:0{size}b}"[::-1]


def transpose(rows: Sequence[int]) -> list[int]:
    """Turn each giver's receivers into each receiver's givers."""
    size = len(rows)
    table = "".join(digits(row, size) for row in reversed(rows))
    return [int(table[column::size], 2) for column in range(size)]

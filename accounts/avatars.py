"""A small mirrored pattern, like a kilim motif, drawn from a player's public id."""

import hashlib

SIDE = 5
INKS = ("#b3261e", "#1c5fa8", "#1e6b48", "#a35d00", "#6b3fa0", "#0f6f78", "#a8326e", "#33312e")
PAPERS = ("#f7f0dc", "#e6efe4", "#f6e4d7", "#e4eaf3")


def avatar_svg(public_id: str) -> str:
    ink, paper, *cells = hashlib.sha256(public_id.encode()).digest()
    middle = SIDE // 2
    diamonds = "".join(
        f"M{4 + 2 * column} {2.6 + 2 * row:g}l1.4 1.4-1.4 1.4-1.4-1.4z"
        for row in range(SIDE)
        for column in range(SIDE)
        if row == column == middle or cells[row * SIDE + abs(column - middle)] % 2
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
        f'<path fill="{PAPERS[paper % len(PAPERS)]}" d="M0 0h16v16H0z"/>'
        f'<path fill="{INKS[ink % len(INKS)]}" d="{diamonds}"/></svg>'
    )

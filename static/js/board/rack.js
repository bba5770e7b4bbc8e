/** The slots of a rack. Nothing here changes its arguments, and no tile ever covers another. */

/** @import { Piece, Slots, Tile } from "./types.js" */
/** @typedef {{piece: Piece, slot: number}} Home Where a tile lay before it left the rack. */

export const COLUMNS = 16;
/** Sixteen tiles across an upright phone are too narrow to touch, so there the rack has three rows. */
export const FOLDED_COLUMNS = 11;
/** With large tiles it has four. */
export const LARGE_COLUMNS = 9;

/** @param {number} columns @returns {Slots} */
export const emptyRack = (columns) => Array(columns * Math.ceil(32 / columns)).fill(null);

/** @param {unknown[]} slots */
export const columnsOf = (slots) =>
  [FOLDED_COLUMNS, LARGE_COLUMNS].find((columns) => slots.length % columns === 0) ?? COLUMNS;

/** @param {Slots} slots */
export const piecesOf = (slots) => slots.filter((piece) => piece !== null);

/** @param {Piece[]} pieces */
export const tilesOf = (pieces) => pieces.map(({ tile }) => tile);

/** @param {Slots} slots @param {Piece[]} pieces */
export const remove = (slots, pieces) =>
  slots.map((piece) => (piece && pieces.includes(piece) ? null : piece));

/** The stretches of touching tiles. @param {Slots} slots */
export function groupsOf(slots) {
  /** @type {Piece[][]} */
  const groups = [];
  slots.forEach((piece, slot) => {
    if (piece && slot % columnsOf(slots) && slots[slot - 1]) groups.at(-1)?.push(piece);
    else if (piece) groups.push([piece]);
  });
  return groups;
}

/** @param {Slots} slots @param {Piece} piece */
export const groupAround = (slots, piece) =>
  groupsOf(slots).find((group) => group.includes(piece)) ?? [piece];

/** The last slot that holds a tile, or -1. @param {Slots} slots */
const lastFilled = (slots) => slots.map(Boolean).lastIndexOf(true);

/** The last empty slot that touches no group, or failing that any. @param {Slots} slots */
export function freeSlot(slots) {
  const columns = columnsOf(slots);
  const isAlone = slots.map(
    (piece, slot) =>
      !piece && !(slot % columns && slots[slot - 1]) && !((slot + 1) % columns && slots[slot + 1]),
  );
  return isAlone.includes(true) ? isAlone.lastIndexOf(true) : slots.lastIndexOf(null);
}

/**
 * Puts pieces down side by side from `slot`. Tiles in the way slide aside, and groups that
 * were apart stay apart while the row has room.
 * @param {Slots} before
 * @param {Piece[]} pieces From the rack or new to it.
 * @param {number} slot
 * @param {boolean} [after] Whether a single tile goes after the one it lands on.
 * @returns {Slots}
 */
export function place(before, pieces, slot, after = false) {
  const columns = columnsOf(before);
  const start = slot - (slot % columns);
  const at = Math.min(slot - start, columns - pieces.length);
  const slots = remove(before, pieces);
  const row = slots.slice(start, start + columns);
  if (!row.slice(at, at + pieces.length).some(Boolean)) {
    slots.splice(start + at, pieces.length, ...pieces);
    return slots;
  }
  const single = pieces.length === 1;
  const own = groupAround(before, pieces[0]);
  if (single && own.includes(/** @type {Piece} */ (row[at]))) {
    const moved = before.filter((piece) => piece !== pieces[0]);
    moved.splice(slot, 0, pieces[0]);
    return moved;
  }

  const others = piecesOf(row);
  const evicted = others.splice(columns - pieces.length);
  const goesLeft = (/** @type {Piece} */ piece) => {
    if (single) return row.indexOf(piece) < at + Number(after);
    const group = groupAround(slots, piece);
    return row.indexOf(group[0]) + group.length / 2 < at + pieces.length / 2;
  };
  const first = others.filter(goesLeft).length;
  const order = [...others.slice(0, first), ...pieces, ...others.slice(first)];
  const wanted = order.map((piece, i) =>
    pieces.includes(piece) ? at + i - first : row.indexOf(piece),
  );
  let room = columns - order.length;
  const steps = order.map((piece, i) => {
    const edge = i === first || i === first + pieces.length;
    const apart =
      single && edge ? wanted[i] - wanted[i - 1] > 1 : edge || wanted[i] - wanted[i - 1] > 1;
    return piece !== order[0] && apart && room-- > 0 ? 2 : 1;
  });
  const last = order.length - 1;
  const pushLeft = (/** @type {number} */ from) => {
    for (let i = from; i > 0; i--) wanted[i - 1] = Math.min(wanted[i - 1], wanted[i] - steps[i]);
  };
  pushLeft(first);
  wanted[0] = Math.max(wanted[0], 0);
  for (let i = 1; i <= last; i++) wanted[i] = Math.max(wanted[i], wanted[i - 1] + steps[i]);
  wanted[last] = Math.min(wanted[last], columns - 1);
  pushLeft(last);

  slots.fill(null, start, start + columns);
  order.forEach((piece, i) => (slots[start + wanted[i]] = piece));
  for (const piece of evicted) slots[freeSlot(slots)] = piece;
  return slots;
}

/**
 * A rack of these groups with a gap between each two. Loose groups start a new row if they
 * can, and give up their gaps before the melds do.
 * @param {Piece[][]} whole @param {Piece[][]} loose @param {number} columns
 */
export function pack(whole, loose, columns) {
  // A run longer than a row is cut in half, which leaves two runs of the same value in all.
  const melds = whole.flatMap((group) => {
    const half = group.length >> 1;
    return group.length > columns ? [group.slice(0, half), group.slice(half)] : [group];
  });
  /** @param {Slots} slots @param {Piece[][]} groups @param {number} [from] The groups left over. */
  const fit = (slots, groups, from = 0) =>
    groups.filter((group) => {
      for (let start = from; start < slots.length; start += columns) {
        const end = lastFilled(slots.slice(start, start + columns));
        const at = end < 0 ? 0 : end + 2;
        if (at + group.length > columns) continue;
        slots.splice(start + at, group.length, ...group);
        return false;
      }
      return true;
    });

  let slots = emptyRack(columns);
  let unplaced = fit(slots, melds);
  if (unplaced.length) {
    slots = emptyRack(columns);
    unplaced = fit(
      slots,
      [...melds].sort((a, b) => b.length - a.length),
    );
  }
  const rest = [...unplaced, ...loose];
  for (const from of [Math.ceil((lastFilled(slots) + 1) / columns) * columns, 0]) {
    const tried = [...slots];
    if (!fit(tried, rest, from).length) return tried;
  }
  const stream = rest.flat();
  for (let length = columns; length > 0; length--) {
    while (stream.length >= length && !fit(slots, [stream.slice(0, length)]).length) {
      stream.splice(0, length);
    }
  }
  for (const piece of stream) slots[freeSlot(slots)] = piece;
  return slots;
}

/** The same groups on a rack of another width. @param {Slots} slots @param {number} columns */
export function refold(slots, columns) {
  if (columnsOf(slots) === columns) return slots;
  const groups = groupsOf(slots);
  const singles = groups.filter((group) => group.length === 1);
  return pack(
    groups.filter((group) => group.length > 1),
    singles,
    columns,
  );
}

/**
 * Makes the rack hold exactly `tiles` and moves as little as it can. Of two twins the newer
 * leaves. A tile that arrives turns the placeholder up, or goes home, or takes a free slot.
 * @param {Slots} before @param {Tile[]} tiles @param {Home[]} homes
 * @param {(tile: Tile) => Piece} newPiece
 */
export function reconcile(before, tiles, homes, newPiece) {
  const missing = [...tiles];
  const gone = piecesOf(before)
    .sort((a, b) => a.id - b.id)
    .filter(({ tile }) => !missing.includes(tile) || !missing.splice(missing.indexOf(tile), 1));
  let slots = remove(before, gone);
  let placeholder = gone.find(({ tile }) => !tile);
  for (const tile of missing) {
    const home = homes.filter(({ piece }) => piece.tile === tile && !slots.includes(piece)).at(-1);
    if (placeholder) slots[before.indexOf(placeholder)] = { id: placeholder.id, tile };
    else if (home) slots = place(slots, [home.piece], home.slot);
    else slots[freeSlot(slots)] = newPiece(tile);
    placeholder = undefined;
  }
  return slots;
}

// The seals that this browser was shown during play. A replay's seal proves something only if it
// is the one that was shown before the round was played.

const KEY = "okey.seals";
const REMEMBERED = 200;

/** @returns {[string, string][]} */
function stored() {
  try {
    return [...new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

/** @param {number | null} tableId @param {number} deal */
export const seenSeal = (tableId, deal) => new Map(stored()).get(`${tableId}:${deal}`);

/** @param {import("../game/types.js").State} state */
export function rememberSeal({ info, deal, seal, stage }) {
  if (!seal || stage !== "playing" || seenSeal(info.tableId, deal)) return;
  const seals = [...stored(), [`${info.tableId}:${deal}`, seal]].slice(-REMEMBERED);
  try {
    localStorage.setItem(KEY, JSON.stringify(seals));
  } catch {
    // Storage may be full or switched off; the replay then says that it saw no seal.
  }
}

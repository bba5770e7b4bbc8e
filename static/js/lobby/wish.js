// What a player asked to play on the way to the lobby. It is kept in the tab and not in the
// address, so that no link can open tables in someone's name.

const WISH_KEY = "okey.play";

/** @param {string} game the value of one of the lobby's buttons @param {string} [level] of the bots */
export const keepWish = (game, level = "") => sessionStorage.setItem(WISH_KEY, `${game} ${level}`);

export function takeWish() {
  const [game = "", level = ""] = sessionStorage.getItem(WISH_KEY)?.split(" ") ?? [];
  sessionStorage.removeItem(WISH_KEY);
  return { game, level };
}

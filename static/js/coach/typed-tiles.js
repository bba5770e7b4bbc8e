// Tiles as people type them: `kırmızı 5, mavi 7`, `k5 m7`. It follows `games/okey/notation.py`.

import { NotationError, parseTiles } from "../board/notation.js";

const NAMES = {
  r: ["k", "kirmizi", "red"],
  b: ["m", "mavi", "blue"],
  g: ["y", "yesil", "sari", "green", "yellow"],
  l: ["siyah", "kara", "black"],
};
const LETTERS = new Map(
  Object.entries(NAMES).flatMap(([letter, names]) =>
    [letter, ...names].map((name) => [name, letter]),
  ),
);

/** @param {string} text @returns {string[] | null} null if it cannot be read */
export function typedTiles(text) {
  const standard = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0307\u0327]/g, "")
    .replace(/ı/g, "i")
    .replace(/sahte(\s*okey)?|false\s*joker/g, "f1")
    .replace(/([a-z]+)\s*(\d+)((?:[\s,]+\d+)*)/g, (whole, name, number, more) => {
      const letter = LETTERS.get(name);
      if (!letter) return whole;
      // A colour named in full covers all the numbers after it.
      return letter + number + (name.length > 1 ? more.replace(/[\s,]+/g, letter) : more);
    });
  try {
    return parseTiles(standard.replace(/[.;]/g, " "));
  } catch (error) {
    if (error instanceof NotationError) return null;
    throw error;
  }
}

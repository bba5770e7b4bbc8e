// Each player's distance from winning over a round. Lines differ in dash as well as colour.

import { svg } from "../dom.js";

/** @import { SeatReview } from "./review.js" */

const [WIDTH, HEIGHT] = [300, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [22, 294, 10, 140];
const MOST_RULES = 7;

/**
 * @param {SeatReview[]} seats
 * @param {{last: number, label: string, seek: (index: number) => void}} options `last`: the book's last index
 */
export function createChart(seats, { last, label, seek }) {
  const highest = Math.max(1, ...seats.flatMap((seat) => seat.standings.map((at) => at.distance)));
  const x = (/** @type {number} */ index) => LEFT + ((RIGHT - LEFT) * index) / last;
  const y = (/** @type {number} */ distance) => BOTTOM - ((BOTTOM - TOP) * distance) / highest;

  const step = Math.ceil(highest / MOST_RULES);
  const rules = [];
  for (let distance = 0; distance <= highest; distance += step) {
    rules.push(
      svg("line", { class: "review-rule", x1: LEFT, x2: RIGHT, y1: y(distance), y2: y(distance) }),
      svg("text", { x: LEFT - 6, y: y(distance) + 3.5 }, distance),
    );
  }

  const lines = seats.map(({ standings, slips }, seat) => {
    // Players are often level, so each line is nudged off the others.
    const nudge = (seat - 1.5) * 1.6;
    const places = standings.map(({ index, distance }) => ({
      cx: x(index),
      cy: y(distance) + nudge,
    }));
    const points = [...places, { ...places[places.length - 1], cx: RIGHT }];
    const opening = places[standings.findIndex((at) => at.opened)];
    return svg(
      "g",
      { class: "review-seat", "data-review-seat": seat },
      svg("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
      opening && svg("rect", { x: opening.cx - 4, y: opening.cy - 4, width: 8, height: 8 }),
      slips.map(({ turn }) => places[turn] && svg("circle", { ...places[turn], r: 3 })),
    );
  });

  const cursor = svg("line", { class: "review-cursor", y1: 0, y2: HEIGHT });
  const element = svg(
    "svg",
    { class: "review-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    rules,
    lines,
    cursor,
  );
  element.addEventListener("click", ({ clientX }) => {
    const box = element.getBoundingClientRect();
    const along = (((clientX - box.left) / box.width) * WIDTH - LEFT) / (RIGHT - LEFT);
    seek(Math.round(Math.max(0, Math.min(along, 1)) * last));
  });

  return {
    element,
    /** @param {number} index */
    moveCursor(index) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(x(index)));
    },
    /** @param {number} chosen */
    emphasise(chosen) {
      lines.forEach((line, seat) => line.classList.toggle("is-chosen", seat === chosen));
    },
  };
}

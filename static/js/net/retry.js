// When to try again. Pure, so that the policy can be tested without a clock.

export const FIRST_DELAY_MS = 250;
export const LONGEST_DELAY_MS = 8000;

/**
 * Doubles with each failure; the chance keeps a whole club from returning in the same instant.
 * @param {number} failures how many attempts in a row have failed before this one
 * @param {number} chance from 0 to 1
 */
export const retryDelay = (failures, chance) =>
  Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + chance / 2);

/** A phone's network can follow its screen by some seconds, and not every phone says when. */
export const EAGER_FOR_MS = 15000;
export const EAGER_DELAY_MS = 400;

/**
 * How long a line may take to answer once the player is back, before a new one is opened.
 * @param {number} roundTrip what its last answer took
 */
export const probeWait = (roundTrip) => 300 + 2 * Math.min(roundTrip, 1000);

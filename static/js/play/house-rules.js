// The door to the house rules' scripts, which only tables that have such rules download.

/**
 * @param {import("../game/emitter.js").Emitter} emitter
 * @param {(prompt: number, choice: number) => Promise<boolean>} [answer] none in a replay
 */
export async function mountHouseRules(emitter, answer) {
  const module = await import("../houserules/at-table.js");
  /** @param {string} text */
  const say = (text) => emitter.broadcast({ type: "news", text });
  module.mountHouseRules({ emitter, answer, say });
}

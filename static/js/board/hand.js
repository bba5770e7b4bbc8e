/** What the player does, whether by pointer, button or key. */

import { gettext } from "../i18n.js";
import { nextLayOff, LAY_MOVES, plans, sparePiece, whyNot } from "./choices.js";
import { leftOf } from "./model.js";
import { freeSlot, groupsOf, place, remove, tilesOf } from "./rack.js";
import { listed } from "./tile.js";

/** @import { Destination } from "./choices.js" */
/** @import { Model } from "./model.js" */
/** @import { Move, Piece, Side, Slots } from "./types.js" */
/** @import { View } from "./view.js" */

export class Hand {
  /** Whether the player has asked for all that fit to be laid off, one move after another. */
  #layingOff = false;

  /** @param {Model} model @param {View} view */
  constructor(model, view) {
    this.model = model;
    this.view = view;
  }

  /** Lets go of tiles that the server has moved, or that may no longer be drawn. */
  recheck() {
    const { model, view } = this;
    if (!view.held) return;
    const { from } = view.held;
    // The placeholder may have been turned up meanwhile.
    const pieces = view.held.pieces.map(
      (held) => model.slots.find((now) => now?.id === held.id) ?? held,
    );
    const valid =
      from === "rack"
        ? pieces.every((piece) => model.slots.includes(piece))
        : this.drawable(from)?.tile === pieces[0].tile;
    view.held = valid && model.state.playing ? { ...view.held, pieces, preview: undefined } : null;
  }

  /** The piece that a draw would bring, if it may be tried. @param {"stock" | "left"} from */
  drawable(from) {
    const { discards, pov } = this.model.state;
    const tile = from === "stock" ? "" : discards[leftOf(pov)].at(-1);
    const allowed = tile !== undefined && this.model.can(from === "stock" ? "dm" : "dl");
    return allowed ? this.model.newPiece(tile) : undefined;
  }

  /** @param {Piece[]} pieces None lets go. */
  select(pieces) {
    this.view.held = pieces.length ? { pieces, from: "rack", dragged: false } : null;
    this.view.look = null;
    this.view.render({ to: this.view.geometry.at.stock });
  }

  /** @param {Slots} slots */
  rearrange(slots) {
    this.model.rearrange(slots);
    this.select([]);
  }

  /** @param {"stock" | "left"} from @param {Slots} [slots] The rack with the drawn piece in it. */
  draw(from, slots) {
    const { model } = this;
    const piece = this.drawable(from);
    if (!piece) return this.decline(from, false);
    model.slots = slots ?? place(model.slots, [piece], freeSlot(model.slots));
    return this.#play({ type: from === "stock" ? "dm" : "dl" }, []);
  }

  /** @param {Destination} destination */
  send({ place: to, pieces, layOff }) {
    const { model } = this;
    const [{ tile }] = pieces;
    if (layOff) this.#play({ type: layOff.type, tile, index: layOff.index, at: layOff.at }, pieces);
    else if (to === "discard") this.#play({ type: "dd", tile }, pieces);
    else if (to === "left") this.#play({ type: "lt" }, []);
    else if (to === "finish") {
      model.withdraw();
      const groups = groupsOf(remove(model.slots, pieces)).map(tilesOf);
      const type = groups.every((group) => group.length === 2) ? "ddp" : "dds";
      this.#play({ type, tile, groups }, pieces, true);
    } else {
      model.stage(pieces);
      const ready = model.state.guide?.plan(model.staged.map(tilesOf), to, model.state).ready;
      if (ready) this.#lay(to, model.staged);
      else {
        this.select([]);
        this.view.tell(gettext("Add more groups to open, or collect these."));
      }
    }
  }

  /** Puts down what is held and says why a place did not take it. @param {string} to */
  decline(to, holding = true) {
    const reason = whyNot(this.model, to, holding ? this.view.held : null);
    this.select([]);
    this.view.tell(reason);
  }

  /** Spreads a pile out, or gathers it again. @param {number} seat */
  look(seat) {
    const { view } = this;
    view.look = view.look === seat ? null : seat;
    if (view.look !== null) view.say(listed([...this.model.shown.discards[seat]].reverse()));
    view.render();
  }

  /** Lets the melds fill the board, or puts them back. */
  toggleEnlarged() {
    this.view.enlarged = !this.view.enlarged;
    this.select([]);
  }

  /** Lays off the next tile, once the last one is on the table. */
  goOnLayingOff() {
    if (!this.#layingOff || this.model.pending) return;
    const next = nextLayOff(this.model);
    if (next) this.send(next);
    else this.#layingOff = false;
  }

  /** @param {string} action A button's `data-action`. @param {Piece} [focused] */
  act(action, focused) {
    const { model, view } = this;
    const chosen = view.held?.pieces.length === 1 ? view.held.pieces[0] : undefined;
    if (action.startsWith("sort")) {
      if (model.state.aids) model.sort(action === "sort-runs" ? "series" : "pairs");
      this.select([]);
    } else if (action === "discard" || action === "finish") {
      const spare = action === "finish" && model.state.aids ? sparePiece(model) : undefined;
      const piece = chosen ?? spare ?? focused;
      if (!piece) return;
      view.held = { pieces: [piece], from: "rack", dragged: false };
      if (model.can(action === "finish" ? "dds" : "dd"))
        this.send({ place: action, pieces: [piece] });
      else this.decline(action);
    } else if (action === "open") {
      const best = plans(model).at(0);
      if (best?.total && model.can(LAY_MOVES[best.side])) this.#lay(best.side, best.pieces);
    } else if (action === "lay-off") {
      this.#layingOff ||= !model.pending;
      this.goOnLayingOff();
    } else if (action === "collect" && model.staged.length) {
      model.withdraw();
      this.select([]);
    } else {
      const type = action === "collect" ? "co" : "lt";
      if (model.can(type)) this.#play({ type }, []);
    }
  }

  /** Slides the pending move back. */
  async refuse() {
    if (!this.model.pending) return;
    this.#layingOff = false;
    this.model.withdraw();
    this.recheck();
    await this.view.render({ to: this.view.geometry.at.stock });
  }

  /** @param {Side} side @param {Piece[][]} groups */
  #lay(side, groups) {
    this.#play({ type: LAY_MOVES[side], groups: groups.map(tilesOf) }, groups.flat());
  }

  /** @param {Move} move @param {Piece[]} leaving @param {boolean} [withRows] */
  async #play(move, leaving, withRows) {
    const { model, view } = this;
    model.propose(move, leaving);
    if (withRows) move.rows = model.rows();
    view.held = view.look = null;
    view.enlarged = false;
    view.tell("");
    view.render({ from: view.geometry.at.stock });
    let accepted = false;
    try {
      accepted = (await model.state.onMove?.(move, model.state)) !== false;
    } catch {
      // A move that could not be sent is as good as refused.
    }
    if (!accepted && model.pending === move) await this.refuse();
  }
}

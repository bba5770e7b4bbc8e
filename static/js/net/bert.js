// Erlang's external term format, as far as the protocol uses it.

/** @typedef {Atom | Tuple | string | number | boolean | null | TermList} Term */
/** @typedef {{length: number, [index: number]: Term} & Iterable<Term>} TermList */

export class Atom {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

export class Tuple {
  /** @param {Term[]} items */
  constructor(items) {
    this.items = items;
  }
}

/** @param {string} name */
export const atom = (name) => new Atom(name);

/** @param {Term[]} items */
export const tuple = (...items) => new Tuple(items);

const VERSION = 131;
const SMALL_INTEGER = 97;
const INTEGER = 98;
const ATOM = 100;
const TUPLE = 104;
const NIL = 106;
const LIST = 108;
const BINARY = 109;
const BIG_INTEGER = 110;

const encoder = new TextEncoder();
// A leading U+FEFF in a name or a message is part of the text.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {number} value */
const int32 = (value) => [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];

/**
 * @param {number} value
 * @returns {number[]}
 */
function integerBytes(value) {
  if (!Number.isSafeInteger(value)) throw new RangeError(`Cannot send ${value}: not an integer`);
  if (value >= 0 && value < 256) return [SMALL_INTEGER, value];
  if (value === (value | 0)) return [INTEGER, ...int32(value)];
  const digits = [];
  for (let rest = Math.abs(value); rest; rest = Math.floor(rest / 256)) digits.push(rest % 256);
  return [BIG_INTEGER, digits.length, value < 0 ? 1 : 0, ...digits];
}

/**
 * @param {Term} term
 * @returns {number[]}
 */
function termBytes(term) {
  if (term === null || typeof term === "boolean") return termBytes(atom(String(term)));
  if (typeof term === "number") return integerBytes(term);
  if (typeof term === "string") {
    const text = encoder.encode(term);
    return [BINARY, ...int32(text.length), ...text];
  }
  if (term instanceof Atom) return [ATOM, 0, term.name.length, ...encoder.encode(term.name)];
  if (term instanceof Tuple) return [TUPLE, term.items.length, ...term.items.flatMap(termBytes)];
  return term.length ? [LIST, ...int32(term.length), ...[...term].flatMap(termBytes), NIL] : [NIL];
}

/**
 * Strings become binaries, arrays lists, and `true`, `false` and `null` atoms.
 * @param {Term} term
 */
export const encode = (term) => Uint8Array.from([VERSION, ...termBytes(term)]);

/** @type {Map<string, boolean | null>} */
const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
  ["undefined", null],
]);

/**
 * Reads one whole frame from the server; the inverse of `encode`.
 * @param {Uint8Array} bytes
 * @returns {Term}
 */
export function decode(bytes) {
  let position = 0;

  /** @param {number} count @returns {number} where they end */
  function expect(count) {
    if (position + count > bytes.length) throw new RangeError("The frame is cut short");
    return position + count;
  }
  /** @param {number} count */
  const take = (count) => bytes.subarray(position, (position = expect(count)));
  /** @param {number} size */
  function unsigned(size) {
    let value = 0;
    for (const end = expect(size); position < end;) value = value * 256 + bytes[position++];
    return value;
  }
  /** @param {number} count */
  function terms(count) {
    const items = [];
    while (items.length < count) items.push(term());
    return items;
  }
  /** @returns {Term} */
  function term() {
    const tag = unsigned(1);
    switch (tag) {
      case SMALL_INTEGER:
        return unsigned(1);
      case INTEGER:
        return unsigned(4) | 0;
      case BIG_INTEGER: {
        const [size, negative] = take(2);
        const value = take(size).reduceRight((sum, byte) => sum * 256 + byte, 0);
        return negative ? -value : value;
      }
      case ATOM: {
        const name = decoder.decode(take(unsigned(2)));
        const constant = CONSTANTS.get(name);
        return constant === undefined ? atom(name) : constant;
      }
      case BINARY:
        return decoder.decode(take(unsigned(4)));
      case TUPLE:
        return new Tuple(terms(unsigned(1)));
      case NIL:
        return [];
      case LIST:
        return terms(unsigned(4) + 1).slice(0, -1);
      default:
        throw new RangeError(`Unknown tag ${tag}`);
    }
  }

  if (unsigned(1) !== VERSION) throw new RangeError("The frame is not an Erlang term");
  const result = term();
  if (position < bytes.length) throw new RangeError("The frame has bytes after its term");
  return result;
}

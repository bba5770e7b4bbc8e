// SHA-256 (FIPS 180-4). Browsers offer crypto.subtle only on https and localhost, and friends on a
// home network play over plain http.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
function padded(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const view = new DataView(bytes.buffer);
  view.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return view;
}

/**
 * @param {DataView} view
 * @param {number} offset
 */
function schedule(view, offset) {
  const words = Int32Array.from({ length: 64 }, (_, i) =>
    i < 16 ? view.getInt32(offset + 4 * i) : 0,
  );
  for (let i = 16; i < 64; i++) {
    const [early, late] = [words[i - 15], words[i - 2]];
    const small0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const small1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words[i] = words[i - 16] + small0 + words[i - 7] + small1;
  }
  return words;
}

/**
 * @param {string} text
 * @returns {string} the digest of its UTF-8 bytes, in hexadecimal
 */
export function sha256(text) {
  const view = padded(new TextEncoder().encode(text));
  let hash = INITIAL;
  for (let offset = 0; offset < view.byteLength; offset += 64) {
    let state = hash;
    schedule(view, offset).forEach((word, i) => {
      const [a, b, c, d, e, f, g, h] = state;
      const big0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
      const big1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
      const first = h + big1 + ((e & f) ^ (~e & g)) + ROUNDS[i] + word;
      const second = big0 + ((a & b) ^ (a & c) ^ (b & c));
      state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    hash = hash.map((word, i) => (word + state[i]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

// Reads the bytes that web/bundler writes as letters: 13 bits in each pair, and 6 in a last letter by itself.

const LETTERS = 91;
const PAIR_BITS = 13;
const SINGLE_BITS = 6;
const FIRST = "#".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

/** @type {(code: number) => number} */
const digit = (code) => code - FIRST - (code > LEFT_OUT ? 1 : 0);

/** @param {string} text */
export function decodeLetters(text) {
  const allBits = Math.floor(text.length / 2) * PAIR_BITS + (text.length % 2) * SINGLE_BITS;
  const bytes = new Uint8Array(Math.floor(allBits / 8));
  let waiting = 0;
  let bits = 0;
  let length = 0;
  for (let index = 0; index < text.length; index += 2) {
    const high = index + 1 < text.length ? digit(text.charCodeAt(index + 1)) : 0;
    waiting |= (digit(text.charCodeAt(index)) + LETTERS * high) << bits;
    for (bits += PAIR_BITS; bits >= 8 && length < bytes.length; bits -= 8) {
      bytes[length++] = waiting % 256;
      waiting >>= 8;
    }
  }
  return bytes;
}

// Reads the texts that packed_texts.py wrote. A text is a list of pieces: raw text with the tokens it became.

const COMBINING = /^[\p{M}\u0e33\u0eb3\u200c\u200d]/u;
const CURSIVE = /[\p{Script=Arabic}\p{Script=Syriac}]\p{M}*$/u;

class Texts {
  constructor({ digits, pieces, rules, unit }) {
    this.joiner = unit === "characters" ? "" : " ";
    this.base = digits.length / 2;
    this.values = [];
    [...digits].forEach((digit, value) => (this.values[digit.charCodeAt(0)] = value));
    this.pieces = pieces.map(([raw, number, ...tokens]) => ({ raw, rules: rules[number], tokens }));
  }

  decode(coded) {
    const pieces = [];
    for (let at = 0, number = 0; at < coded.length; at++) {
      const value = this.values[coded.charCodeAt(at)];
      number = number * this.base + (value % this.base);
      if (value < this.base) {
        pieces.push(this.pieces[number]);
        number = 0;
      }
    }
    return pieces;
  }

  tokens(coded) {
    const tokens = [];
    for (const piece of this.decode(coded)) tokens.push(...piece.tokens);
    return tokens;
  }

  // The pieces of a view, each with the numbers of its first and last token.
  // One that a rule removed has no tokens, and gets a fraction between its neighbours' numbers.
  parts(coded, view) {
    const parts = [];
    let [next, removed] = [0, 0];
    for (const whole of this.decode(coded)) {
      if (!whole.tokens.length) {
        const between = next - 1 / (++removed + 1);
        parts.push({ piece: whole, first: between, last: between });
        continue;
      }
      removed = 0;
      for (const piece of view === "normalized" ? this.normalized(whole) : [whole]) {
        parts.push({ piece, first: next, last: (next += piece.tokens.length) - 1 });
      }
    }
    return parts;
  }

  // A piece for each token. Characters that cannot be drawn apart stay together.
  normalized(whole) {
    if (whole.normalized) return whole.normalized;
    const clusters = [];
    for (const token of whole.tokens) {
      const before = this.joiner ? null : clusters.at(-1)?.join("");
      const joins = before && (COMBINING.test(token) || (CURSIVE.test(before) && CURSIVE.test(token)));
      if (joins) clusters.at(-1).push(token);
      else clusters.push([token]);
    }
    return (whole.normalized = clusters.map((tokens) => ({ raw: tokens.join("") + this.joiner, rules: "", tokens })));
  }
}

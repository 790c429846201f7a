// Reads the texts that packed_texts.py wrote. A text is a list of pieces: raw text with the tokens it became.

const COMBINING = /^[\p{M}\u0e33\u0eb3\u200c\u200d]/u;
const CURSIVE = /[\p{Script_Extensions=Arabic}\p{Script_Extensions=Syriac}]/u;

function joinedPieces(a, b) {
  const rules = new Set([a, b].flatMap((piece) => (piece.rules ? piece.rules.split(", ") : [])));
  return { raw: a.raw + b.raw, rules: [...rules].join(", "), tokens: [...a.tokens, ...b.tokens] };
}

// Text that would otherwise be invisible, or stick to its neighbour.
function visible(raw) {
  const text = raw.trim() || "␣";
  return COMBINING.test(text) ? `◌${text}` : text;
}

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

  // What a piece's cell says. It has no raw text where a reading supplied its tokens.
  shown(piece) {
    return (piece.shown ??= piece.raw ? visible(piece.raw) : `(${piece.tokens.join(this.joiner)})`);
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
        // A mark that combines with the letter before it cannot be drawn alone.
        const before =
          !this.joiner && COMBINING.test(piece.raw) && parts.at(-1)?.piece.tokens.length ? parts.pop() : null;
        const first = before?.first ?? next;
        next += piece.tokens.length;
        parts.push({ piece: before ? joinedPieces(before.piece, piece) : piece, first, last: next - 1 });
      }
    }
    return parts;
  }

  // A piece for each token. Letters that are written joined stay together.
  normalized(whole) {
    if (whole.normalized) return whole.normalized;
    const clusters = [];
    for (const token of whole.tokens) {
      const joins = !this.joiner && CURSIVE.test(token) && CURSIVE.test(clusters.at(-1)?.at(-1) ?? "");
      if (joins) clusters.at(-1).push(token);
      else clusters.push([token]);
    }
    return (whole.normalized = clusters.map((tokens) => ({
      raw: tokens.join("") + this.joiner,
      rules: "",
      tokens,
    })));
  }
}

// Finds whole words in raw and normalized text. In scripts without spaces, any stretch is whole.

const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"]
  .map((script) => `\\p{Script=${script}}`)
  .join("")
  .concat("ー");
const IN_WORD = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}]`;
// An apostrophe ends no word, and a decimal point no number.
const WORD_START = `(?<!${IN_WORD}|${IN_WORD}'(?=\\p{L})|\\d[.,](?=\\d))`;
const WORD_END = `(?!${IN_WORD}|'\\p{L}|(?<=\\d)[.,]\\d)`;
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const IS_IN_WORD = new RegExp(IN_WORD, "u");

const folded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'").replaceAll("ς", "σ");

function patternFor(query) {
  const letters = [...query];
  const spelled = letters.map((letter, at) => {
    if (letter === " ") return "\\s+";
    // Normalized text has spaces between the words of such scripts, which nobody types.
    const mayPart = at > 0 && (IS_UNSPACED.test(letter) || IS_UNSPACED.test(letters[at - 1]));
    return (mayPart ? " ?" : "") + letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  });
  const start = IS_IN_WORD.test(letters[0]) ? WORD_START : "";
  const end = IS_IN_WORD.test(letters.at(-1)) ? WORD_END : "";
  return new RegExp(start + spelled.join("") + end, "gu");
}

function rawToSearch(piece) {
  return (piece.rawToSearch ??= folded(piece.raw));
}

function tokensToSearch(piece, joiner) {
  return (piece.tokensToSearch ??= folded(piece.tokens.map((token) => token + joiner).join("")));
}

class Search {
  constructor(query, texts) {
    this.texts = texts;
    this.query = folded(query).trim().replace(/\s+/g, " ");
    this.pattern = patternFor(this.query);
    // Most texts can be ruled out by this, far faster than by the pattern.
    const words = this.query.split(" ").map((word) => (IS_UNSPACED.test(word) ? [...word][0] : word));
    this.needed = words.reduce((longest, word) => (word.length > longest.length ? word : longest));
  }

  static for(query, texts) {
    return folded(query).trim() ? new Search(query, texts) : null;
  }

  isIn(text) {
    return folded(text).search(this.pattern) >= 0;
  }

  isInGroup({ field, value }) {
    return value !== "" && (this.isIn(value) || this.query === folded(`${field}: ${value}`));
  }

  isInText(coded) {
    const { joiner } = this.texts;
    const pieces = this.texts.decode(coded);
    const holds = (textOf) => {
      let text = "";
      for (const piece of pieces) text += textOf(piece, joiner);
      return text.includes(this.needed) && text.search(this.pattern) >= 0;
    };
    return this.mayBeIn(pieces) && (holds(rawToSearch) || holds(tokensToSearch));
  }

  // A word lies within one piece, unless characters are the unit or the raw text has no space there.
  mayBeIn(pieces) {
    const { joiner } = this.texts;
    const mayHold = (piece) =>
      !piece.raw.endsWith(" ") ||
      rawToSearch(piece).includes(this.needed) ||
      tokensToSearch(piece, joiner).includes(this.needed);
    this.telling ??= new Set(this.texts.pieces.filter(mayHold));
    return !joiner || pieces.some((piece) => this.telling.has(piece));
  }

  // Where it is in a text, as ranges of token numbers. Normalized text comes first, since it is cut finer.
  rangesIn(coded) {
    const { texts } = this;
    const inTokens = this.rangesAmong(texts.parts(coded, "normalized"), (piece) =>
      tokensToSearch(piece, texts.joiner),
    );
    const inRaw = this.rangesAmong(texts.parts(coded, "raw"), rawToSearch);
    return [...inTokens, ...inRaw.filter((range) => !overlapping(inTokens, range).length)];
  }

  rangesAmong(parts, textOf) {
    let text = "";
    const spans = [];
    for (const part of parts) {
      const first = text.length;
      text += textOf(part.piece);
      if (text.length > first) spans.push({ part, first, last: text.length - 1 });
    }
    return [...text.matchAll(this.pattern)].map((match) => {
      const found = overlapping(spans, { first: match.index, last: match.index + match[0].length - 1 });
      return { first: found[0].part.first, last: found.at(-1).part.last };
    });
  }
}

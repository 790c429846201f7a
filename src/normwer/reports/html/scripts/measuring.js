// What a cell says and how wide that is. Measuring on a canvas lays nothing out, which keeps long recordings fast.

// In pixels. utterances.css takes the padding from here.
const SPACING = { words: { padding: 3, gap: 3 }, characters: { padding: 1, gap: 1 } };
const NARROWEST_GAP = 8;
const WIDEST_RULES = 130;
// The sizes of names and of rules, as shares of the text's.
const NAME_SIZE = 0.82;
const RULE_SIZE = 0.72;

function textOf({ raw, tokens }, joiner) {
  // A piece has no raw text where a reading supplied its tokens.
  if (!raw) return `(${tokens.join(joiner)})`;
  const text = raw.trim() || "␣";
  return COMBINING.test(text) ? `◌${text}` : text;
}

class Ruler {
  constructor(list, joiner) {
    this.list = list;
    this.joiner = joiner;
    this.spacing = SPACING[joiner ? "words" : "characters"];
    list.style.setProperty("--padding", `${this.spacing.padding}px`);
    list.style.setProperty("--name-size", `${NAME_SIZE}em`);
    list.style.setProperty("--rule-size", `${RULE_SIZE}em`);
  }

  // Phones and paper have smaller type.
  takeFont() {
    const { fontFamily, fontSize } = getComputedStyle(this.list);
    if (fontSize === this.fontSize) return;
    this.fontSize = fontSize;
    const font = (weight, share) => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = `${weight} ${share * parseFloat(fontSize)}px ${fontFamily}`;
      const known = new Map();
      return (text) =>
        known.get(text) ?? known.set(text, Math.ceil(context.measureText(text).width)).get(text);
    };
    this.plain = font(400, 1);
    this.bold = font(700, 1);
    this.name = font(700, NAME_SIZE);
    this.rule = font(400, RULE_SIZE);
  }

  width({ piece, kind }, showsRules) {
    const around = 2 * this.spacing.padding + this.spacing.gap;
    if (!piece) return NARROWEST_GAP + around;
    const text = (piece.text ??= textOf(piece, this.joiner));
    const words = kind === "missed" ? this.bold(text) : this.plain(text);
    const rules = showsRules && piece.rules ? this.rulesWidth(piece.rules) : 0;
    return Math.max(words + (kind === "I" ? this.bold("+") : 0), rules) + around;
  }

  // Each rule has a line of its own, and a long one wraps.
  rulesWidth(rules) {
    return Math.min(Math.max(...rules.split(", ").map(this.rule)) + 1, WIDEST_RULES);
  }

  // Cut in the middle, since systems' names often differ only at their ends. A number tells the rest apart.
  shortNames(names, room) {
    const cut = (name, lead) => {
      const letters = [...name];
      let short = name;
      for (let kept = Math.min(letters.length - 1, 60); kept > 1 && this.name(lead + short) > room; kept--) {
        short = `${letters.slice(0, Math.ceil(kept / 2)).join("")}…${letters.slice(-Math.floor(kept / 2)).join("")}`;
      }
      return lead + short;
    };
    const short = names.map((name) => cut(name, ""));
    return new Set(short).size === names.length ? short : names.map((name, at) => cut(name, `${at + 1} `));
  }
}

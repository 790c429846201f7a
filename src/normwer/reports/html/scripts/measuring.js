// How wide a cell is. Measuring on a canvas lays nothing out, which keeps long recordings fast.

// In pixels. utterances.css takes the padding from here.
const SPACING = { words: { padding: 3, gap: 3 }, characters: { padding: 1, gap: 1 } };
const NARROWEST_GAP = 8;
const WIDEST_RULES = 130;
// The sizes of names and of rules, as shares of the text's.
const NAME_SIZE = 0.82;
const RULE_SIZE = 0.72;

class Ruler {
  constructor(list, texts) {
    this.list = list;
    this.texts = texts;
    this.spacing = SPACING[texts.joiner ? "words" : "characters"];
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
    const text = this.texts.shown(piece);
    const words = kind === "missed" ? this.bold(text) : this.plain(text);
    const rules = showsRules && piece.rules ? this.rulesWidth(piece.rules) : 0;
    return Math.max(words + (kind === "I" ? this.bold("+") : 0), rules) + around;
  }

  // Each rule has a line of its own, and a long one wraps.
  rulesWidth(rules) {
    return Math.min(Math.max(...rules.split(", ").map(this.rule)) + 1, WIDEST_RULES);
  }
}

// Draws a reference or a hypothesis with its errors marked. Users' text only ever becomes text nodes.

const MARKS = { S: ["mark", "substituted"], D: ["del", "deleted"], I: ["ins", "inserted"] };

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Reads the texts that packing.py wrote.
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

  // In the normalized view, each token is a piece of its own.
  inView(coded, view) {
    const pieces = this.decode(coded);
    if (view !== "normalized") return pieces;
    return pieces.flatMap(({ tokens }) => tokens.map((token) => ({ raw: token + this.joiner, tokens: [token] })));
  }
}

function expanded(operations) {
  return operations.replace(/\d+/g, (count) => "C".repeat(count));
}

// Each piece with the position in the alignment of each of its tokens. `absent` is the operation that has none.
function placed(pieces, operations, absent) {
  let position = 0;
  return pieces.map((piece) => {
    const positions = piece.tokens.map(() => {
      while (operations[position] === absent) position++;
      return position++;
    });
    return { piece, positions };
  });
}

function referenceParts(pieces, alignments) {
  const parts = pieces.map((piece) => ({ piece, kind: "" }));
  for (const operations of alignments) {
    placed(pieces, operations, "I").forEach(({ positions }, number) => {
      if (positions.some((position) => operations[position] !== "C")) parts[number].kind = "missed";
    });
  }
  return parts;
}

function hypothesisParts(said, heard, operations, joiner) {
  const facing = [];
  const deletions = [];
  for (const { piece, positions } of placed(said, operations, "I")) {
    positions.forEach((position, number) => (facing[position] = piece.tokens[number]));
    const lost = positions.filter((position) => operations[position] === "D");
    if (lost.length && lost.length === positions.length) {
      deletions.push({ piece: { raw: piece.raw, tokens: piece.tokens }, kind: "D", position: lost[0] });
      continue;
    }
    for (const position of lost) {
      deletions.push({ piece: { raw: facing[position] + joiner, tokens: [facing[position]] }, kind: "D", position });
    }
  }
  const parts = [];
  let next = 0;
  for (const { piece, positions } of placed(heard, operations, "D")) {
    while (next < deletions.length && deletions[next].position < positions[0]) parts.push(deletions[next++]);
    const letters = positions.map((position) => operations[position]).join("");
    const kind = /^C*$/.test(letters) ? "" : /^I+$/.test(letters) ? "I" : "S";
    const reference = positions.map((position) => facing[position]).filter(Boolean);
    parts.push({ piece, kind, reference: kind === "S" && reference.join(joiner) });
  }
  return parts.concat(deletions.slice(next));
}

function drawPiece({ raw, rules, tokens }, view, joiner) {
  // A piece has no raw text where a reading supplied its tokens.
  const text = raw ? raw.trimEnd() || raw : `(${tokens.join(joiner)})`;
  if (!rules && tokens.length) return text;
  const node = element("span", tokens.length && raw ? "touched" : "removed", text);
  node.title = `${tokens.join(joiner) || "removed"} (${rules})`;
  if (view === "rules" && rules) node.append(element("small", "rule", rules));
  return node;
}

function drawLine(parts, view, joiner) {
  const line = element("p", "line");
  let holder = line;
  let [lastKind, gap] = ["", ""];
  for (const { piece, kind, reference } of parts) {
    // Neighbouring characters share a mark, so that joined scripts stay joined. Words have one each.
    if (kind !== lastKind || (kind && joiner)) {
      line.append(gap);
      holder = kind ? line.appendChild(element(MARKS[kind]?.[0] ?? "b", kind)) : line;
      if (kind in MARKS) holder.title = MARKS[kind][1] + (reference ? " for " : "");
    } else {
      holder.append(gap);
    }
    if (reference) holder.title += reference;
    holder.append(drawPiece(piece, view, joiner));
    lastKind = kind;
    gap = !piece.raw || (piece.raw.endsWith(" ") && piece.raw !== " ") ? " " : "";
  }
  line.normalize();
  return line;
}

// By most of the letters, since a first word in another script would mislead `dir="auto"`.
function directionOf(text) {
  const count = (pattern) => text.slice(0, 2000).match(pattern)?.length ?? 0;
  return 2 * count(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g) > count(/\p{L}/gu) ? "rtl" : "ltr";
}

// What stands before each row of one utterance: its name, and a system's errors.

// In pixels.
const NARROW_LINE = 560;
const LABEL_SPACE = 18;
const MOST_LETTERS_IN_A_CUT_NAME = 60;

class Labels {
  // Where the line is narrow, a system's figure is its errors alone.
  constructor(index, { corpus, ruler, view }, lineWidth) {
    const isNarrow = lineWidth < NARROW_LINE;
    const fullNames = view.systems.map((system) => system.name);
    const names = shortNames(fullNames, lineWidth * (isNarrow ? 0.24 : 0.18), ruler);
    this.ofReference = { name: "Reference", fullName: "Reference", figure: "", meaning: "" };
    this.ofSystems = new Map();
    view.systems.forEach((system, at) => {
      const [errors, size] = [system.errors[index], system.sizes[index]];
      const isMissing = system.missing.has(index);
      const counts = isNarrow ? grouped(errors) : `${grouped(errors)} / ${grouped(size)}`;
      this.ofSystems.set(system, {
        name: names[at],
        fullName: system.name,
        figure: isMissing ? "missing" : counts,
        meaning: `${counted(errors, "error")} in ${counted(size, corpus.unit)}`,
        isMissing,
      });
    });
    const labels = [this.ofReference, ...this.ofSystems.values()];
    const widest = (key) => Math.max(...labels.map((label) => ruler.name(label[key])));
    // Short utterances get the same, so that their words start in one line down the page.
    const usualFigure = ruler.name(isNarrow ? "0" : "00 / 000");
    this.width = widest("name") + Math.max(widest("figure"), usualFigure) + LABEL_SPACE;
  }

  draw(row, hasFigure) {
    const { name, fullName, figure, meaning, isMissing } = this.ofSystems.get(row.system) ?? this.ofReference;
    const nameNode = Object.assign(element("span", "name", isolated(name)), { title: fullName });
    const figureNode = element("bdi", isMissing ? "figure missing" : "figure", hasFigure ? figure : "");
    Object.assign(figureNode, { title: meaning, dir: "ltr" });
    return element("span", "label", nameNode, figureNode);
  }
}

// Cut in the middle, since systems' names often differ only at their ends. A number tells the rest apart.
function shortNames(names, room, ruler) {
  const cut = (name, lead) => {
    const letters = [...name];
    let short = name;
    let kept = Math.min(letters.length - 1, MOST_LETTERS_IN_A_CUT_NAME);
    for (; kept > 1 && ruler.name(lead + short) > room; kept--) {
      const [start, end] = [letters.slice(0, Math.ceil(kept / 2)), letters.slice(-Math.floor(kept / 2))];
      short = `${start.join("")}…${end.join("")}`;
    }
    return lead + short;
  };
  const short = names.map((name) => cut(name, ""));
  return new Set(short).size === names.length ? short : names.map((name, at) => cut(name, `${at + 1} `));
}

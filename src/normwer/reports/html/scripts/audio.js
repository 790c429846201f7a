// A player for an utterance's file, which keeps to the utterance's times. It loads nothing until it is played.

// In seconds.
const CUT_TOLERANCE = 0.25;
const END_TOLERANCE = 0.02;
const WATCH_MILLISECONDS = 10;

function clock(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

class Player {
  constructor({ folder, files, clips }, index, id) {
    const [file, start = null, end = null, mayBeCut = false] = clips[index];
    Object.assign(this, { start, end, mayBeCut });
    const audio = (this.audio = element("audio"));
    Object.assign(audio, {
      controls: true,
      preload: "none",
      ariaLabel: `Audio of ${id}`,
      src: folder + files[file],
    });
    this.note = element(
      "span",
      "faint",
      start === null ? "" : `${clock(start)}–${end === null ? "end" : clock(end)}`,
    );
    this.node = element("span", "player", this.note, audio);
    audio.addEventListener("loadedmetadata", () => this.checkTimes());
    audio.addEventListener("play", () => this.begin());
    audio.addEventListener("pause", () => clearInterval(this.watch));
    audio.addEventListener("error", () => this.say(`Cannot play ${audio.getAttribute("src")}`));
  }

  say(problem) {
    this.note.className = "missing";
    this.note.textContent = problem;
  }

  checkTimes() {
    const { audio, start, end } = this;
    if (start === null) return;
    const isCut =
      start >= audio.duration || (end !== null && audio.duration < end - Math.min(start / 2, CUT_TOLERANCE));
    if (this.mayBeCut && isCut) this.start = this.end = null;
    else if (start >= audio.duration) this.say(`The file ends before ${clock(start)}`);
    if (this.start !== null) audio.currentTime = this.start;
  }

  begin() {
    const { audio } = this;
    for (const other of document.querySelectorAll("audio")) if (other !== audio) other.pause();
    // A reader may go back for context. From the end, or from the file's very start, it is the utterance again.
    const isAstray = this.isAtEnd() || audio.currentTime < END_TOLERANCE;
    if (audio.readyState && this.start !== null && isAstray) audio.currentTime = this.start;
    // The browser's own reports of the time come only a few times a second, a syllable too late.
    clearInterval(this.watch);
    this.watch = setInterval(() => this.isAtEnd() && audio.pause(), WATCH_MILLISECONDS);
  }

  isAtEnd() {
    return this.end !== null && this.audio.currentTime >= this.end - END_TOLERANCE;
  }
}

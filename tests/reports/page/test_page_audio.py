import json
import wave

import pytest

# Plays an utterance's audio until it stops. Gives where it started and stopped, and the file's length.
PLAY = """(id) => new Promise((done, fail) => {
    const audio = document.querySelector(`audio[aria-label="Audio of ${id}"]`);
    audio.muted = true; // Otherwise Firefox needs a sound card.
    let start = Infinity;
    const look = () => (start = Math.min(start, audio.currentTime));
    audio.addEventListener("playing", look);
    audio.addEventListener("error", () => fail(new Error(audio.error.message)));
    audio.addEventListener("pause", () => done([start, audio.currentTime, audio.duration]), { once: true });
    audio.play().catch(fail);
})"""


def write_wav(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"\x00\x10\x00\xf0" * round(4000 * seconds))


@pytest.fixture
def with_audio(page, cli, tmp_path):
    folder = tmp_path / "my audio #1"
    write_wav(folder / "day 1" / "talk #2? é中%20.wav", 9)
    write_wav(folder / "cut.wav", 0.5)
    write_wav(folder / "plain.wav", 0.3)
    rows = [
        {"id": "early", "audio_filepath": "/old/talk #2? é中%20.wav", "offset": 2, "duration": 0.6},
        {"id": "late", "audio_filepath": "/old/talk #2? é中%20.wav", "offset": 5.5, "duration": 0.4},
        {"id": "clip", "audio_filepath": "cut.wav", "offset": 60, "duration": 0.5},
        {"id": "plain"},
        {"id": "lost", "audio_filepath": "nowhere.wav"},
    ]
    manifest = tmp_path / "m.jsonl"
    manifest.write_text("".join(json.dumps({**row, "text": "a b", "pred_text": "a"}) + "\n" for row in rows))
    (tmp_path / "out").mkdir()
    run = cli("score", manifest, "--html", tmp_path / "out" / "r.html", "--audio", folder, "--no-effects")
    assert run.stderr == "No audio file for 1 of 5 utterances: 'lost'.\n"
    page.open(tmp_path / "out" / "r.html")
    # Browsers play nothing before the reader has done something.
    page.click("h1")
    return folder


def test_a_player_plays_its_utterances_stretch(page, with_audio):
    assert page.each("audio", "[e.preload, e.readyState]") == [["none", 0]] * 4
    assert page.texts(".player") == ["0:02.0–0:02.6", "0:05.5–0:05.9", "1:00.0–1:00.5", "", "no audio"]
    assert "No audio file for 1 of 5 utterances: 'lost'." in page.texts(".utterances .note")
    # The second time, it starts again. A file that is cut to its times already is played whole.
    stretches = [("early", 2, 2.6, 9), ("late", 5.5, 5.9, 9), ("late", 5.5, 5.9, 9), ("clip", 0, 0.5, 0.5)]
    for id, start, end, length in [*stretches, ("plain", 0, 0.3, 0.3)]:
        began, stopped, duration = page.js(PLAY, id)
        assert duration == pytest.approx(length, abs=0.01)
        # A busy machine notices late, but never early.
        assert start - 0.01 <= began < end and end - 0.05 <= stopped < end + 2


def test_a_file_that_has_gone_is_named(page, with_audio):
    (with_audio / "plain.wav").unlink()
    page.js("() => { [...document.querySelectorAll('audio')].at(-1).play().catch(() => {}); }")
    assert page.until("() => document.querySelector('.player .missing')?.textContent") == (
        "Cannot play ../my%20audio%20%231/plain.wav"
    )

"""Names, markup, repeats and wrong times in subtitles."""

import random

import pytest

from normwer import InputError
from normwer.formats import read


def clock(seconds):
    return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}"


@pytest.fixture(params=["srt", "vtt"])
def subtitles(request, write):
    """Each cue is a text, which then lasts two seconds, or a start, an end and a text."""

    def to_file(cues):
        blocks, time = ["WEBVTT\n"] * (request.param == "vtt"), 0
        for number, cue in enumerate(cues, 1):
            start, time, text = (time, time + 2, cue) if isinstance(cue, str) else cue
            blocks.append(f"{number}\n{clock(start)} --> {clock(time)}\n{text}\n")
        return write(f"talk.{request.param}", "\n".join(blocks))

    return to_file


@pytest.fixture
def heard(subtitles, write, paired):
    return lambda *cues: paired(write("talk.txt", "x"), subtitles(cues))[0][2]


def highlighted(line, opening="<u>", closing="</u>", pauses=False):
    words = line.split(" ")
    for place, word in enumerate(words):
        if place and pauses:
            yield line
        yield " ".join([*words[:place], opening + word + closing, *words[place + 1 :]])


@pytest.mark.parametrize("tags", [("<u>", "</u>"), ('<font color="#00ff00">', "</font>"), ("<c.on>", "</c>")])
@pytest.mark.parametrize("pauses", [False, True])
def test_highlighting_counts_each_line_once(heard, tags, pauses):
    lines = ["no no", "no no", "Go!", "Go!", "sales rose last year", "sales rose last year"]
    assert heard(*(cue for line in lines for cue in highlighted(line, *tags, pauses))) == " ".join(lines)


def test_a_highlighted_line_keeps_its_whole_time_and_its_speaker(subtitles, cli):
    path = subtitles(f"[SPEAKER_00]: {cue}" for cue in highlighted("a b c"))
    [cue] = read(path)
    assert (cue.text, cue.fields["end"], cue.fields["speaker"]) == ("a b c", 6, "SPEAKER_00")
    assert "cues that highlight the next word (2)" in cli("score", path, path).stdout


def random_lines(seed):
    """Some lines are really said twice."""
    chance, lines = random.Random(seed), []
    for _ in range(chance.randint(4, 12)):
        line = " ".join(
            chance.choices(["we", "go", "up", "and", "on", "to", "it", "now"], k=chance.randint(3, 5))
        )
        lines += [line] * chance.choice([1, 1, 1, 1, 2])
    return lines


@pytest.mark.parametrize("rows", [2, 3, 4])
def test_roll_up(heard, rows):
    for seed in range(30):
        lines = random_lines(seed)
        cues = ["\n".join(lines[max(end - rows, 0) : end]) for end in range(1, len(lines) + 1)]
        assert heard(*cues) == " ".join(lines)


@pytest.mark.parametrize("blank", [" \n", ""])
def test_automatic_captions_with_or_without_their_blank_lines(heard, blank):
    for seed in range(30):
        lines, cues = random_lines(seed), []
        for n, line in enumerate(lines):
            above = f"{lines[n - 1]}\n" if n else blank
            cues += [
                (2 * n, 2 * n + 1.99, above + line),
                (2 * n + 1.99, 2 * n + 2, f"{line}\n{blank}".strip("\n")),
            ]
        assert heard(*cues) == " ".join(lines)


@pytest.mark.parametrize(
    ("cues", "speech"),
    [
        (["Good", "Good day", "Good day all", "We", "We rose", "We rose"], "Good day all We rose"),
        (["a b c", "a b c d e", "d e f g", "f g h"], "a b c d e f g h"),
        (["Go", "Good", "Good m", "Good morn", "Good morning"], "Good morning"),
        ([(0, 2, "a b"), (0, 2, "a b"), "c"], "a b c"),
        ([(9 * n, 9 * n + 2, f"w{n}\nw{n + 1}") for n in range(5)], "w0 w1 w2 w3 w4 w5"),
        (["a b c d e f g h", "a b c\xa0d e f g h\ni"], "a b c d e f g h i"),
        (["今天", "今天天气", "今天天气很好"], "今天天气很好"),
        (["a", "a line", "a line\ntwo", "a line\ntwo more", "two more\nthree"], "a line two more three"),
        (["Good morning all.", "Good morning all.\nSales rose."], "Good morning all. Sales rose."),
        ([*"abcdefghijklmnop", "q", "q\nr", "r\ns", "s\nt", "t\nu"], " ".join("abcdefghijklmnopqrstu")),
    ],
)
def test_captions_that_grow_or_slide(heard, cues, speech):
    assert heard(*cues) == speech


@pytest.mark.parametrize(
    "cues",
    [
        ["Go!", "Go!", "Go!"],
        ["Go!\nGo!", "Go!\nGo!", "Go!\nGo!"],
        ["We will win.\nWe will.", "We will win.\nWe will."],
        ["No.", "No.\nI won't."],
        ["to the store\nfor milk\nto the store", "for milk\nto the store\nfor milk"] * 4,
        ["Happy birthday", "Happy birthday to you"] * 2,
        [(0, 2, "Row your boat\nGently down the stream"), (9, 11, "Gently down the stream\nMerrily")],
        ["I think", "I think that", "it works", "for now"],
        ["Hey you\nover there", "over there\nin the hat", "yes", "you", "come here", "now"],
        ["Thank you.", (2, 2, "Thank you."), (2, 2, "Thank you.")],
    ],
)
def test_speech_that_really_repeats_stays(heard, cues):
    texts = [cue if isinstance(cue, str) else cue[2] for cue in cues]
    assert heard(*cues) == " ".join(texts).replace("\n", " ")


def test_stress_is_no_highlight(heard):
    assert heard("I said <i>no</i>", "I said no", "<i>Go</i>", "Go") == "I said no I said no Go Go"
    assert heard("<i>I</i> said no", "I <i>said</i> no") == "I said no I said no"


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("{}: ", ("Speaker 1", "Speaker 2")),
        ("{}: ", ("Ana", "Bo")),
        ("{}: ", ("Smith, John", "Lee, Ana (she/her)")),
        ("{}: ", ("Иван", "Мария")),
        ("{}: ", ("أحمد", "سارة")),
        ("{}: ", ("राम", "सीता")),
        ("{}：", ("田中", "山田さん")),
        (">> {}: ", ("ANA", "Reporter")),
        ("- {}: ", ("ANA", "BO")),
        ("[{}]: ", ("SPEAKER_00", "SPEAKER_01")),
        ("({}) ", ("speaker 0", "speaker ?")),
        ("[{}]\n", ("speaker 0", "speaker 1")),
    ],
)
@pytest.mark.parametrize("every_cue", [False, True])
def test_speakers(subtitles, cli, label, names, every_cue):
    speakers = [names[0], names[0], names[1], names[1]]
    cues = [label.format(name) * (every_cue or n % 2 == 0) + f"w{n}" for n, name in enumerate(speakers)]
    path = subtitles(cues)
    cli("normalize", path, "-o", f"again{path.suffix}")
    for each in (path, f"again{path.suffix}"):
        assert [(u.fields["speaker"], u.text) for u in read(each)] == [
            (s, f"w{n}") for n, s in enumerate(speakers)
        ]


def test_names_in_brackets_on_lines_of_their_own(heard):
    assert heard("(Ana Lee)\na", "(Bo)\nb", "(Ana Lee)\nc", "(Bo)\nd") == "a b c d"


def test_names_that_guests_typed(heard):
    assert heard("ana's phone: a", "Bo: b", "ana's phone: c", "Bo: d", "Bo: e", "iPad 2: f") == "a b c d e f"


@pytest.mark.parametrize(
    "cues",
    [
        ["Note: a", "Remember: b"],
        ["Remember this: a", "One thing: b"],
        ["a", "Paris: b", "c", "Rome: d"],
        ["他说：你好", "她问：好吗"],
        ["[Music] a", "[Applause] b"],
    ],
)
def test_a_colon_in_speech(heard, cues):
    assert heard(*cues) == " ".join(cues)


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("<ruby>東京<rt.small>とう</rt></ruby>へ", "東京へ"),
        ("<ruby>東<rt><i>と</i>う</rt>京<rt>きょう</ruby>へ", "東京へ"),
        ("<ruby>東京<rp>(</rp><rt>と\nう</rt><rp>)</rp></ruby>へ", "東京へ"),
        ("<v Ana>a</v><v Bo>b</v>", "a b"),
        ("a >> b [SPEAKER_TURN]", "a b"),
        ("a\n \nb", "a b"),
        (">> ANA: a\\hb >> BO: c", "a b c"),
    ],
)
def test_markup(heard, text, speech):
    assert heard(text) == speech


def test_each_voice_has_its_own_words(subtitles, paired, write):
    path = subtitles(["<v.loud Ana &amp; Cy>Note: a\nb</v><v Bo>c"])
    assert [(u.fields["speaker"], u.text) for u in read(path)] == [("Ana & Cy", "Note: a b"), ("Bo", "c")]
    assert paired(path, write("b.vtt", "00:00.000 --> 00:02.000\na b c"))[0][1:] == ("Note: a b c", "a b c")


def test_the_short_times_of_teams(write):
    [cue] = read(write("a.vtt", "WEBVTT\n\n0:0:0.0 --> 0:1:2.500\n<v Lee, Ana>a</v>\n"))
    assert (cue.fields["end"], cue.fields["speaker"]) == (62.5, "Lee, Ana")


@pytest.mark.parametrize(
    "times",
    [
        [(1.6, 2.5), (1.1, 4), (4, 5)],
        [(0, 1), (3.5, 3.4), (4, 5)],
        [(5, 6), (0, 0), (7, 8)],
        [(10, 12), (12, 14), (0, 2)],
        [(0, 2), (62, 64), (4, 6)],
    ],
    ids=["start goes back", "ends before it starts", "no time", "clock starts again", "mistyped"],
)
def test_wrong_times_leave_the_order_alone(subtitles, write, paired, times):
    path = subtitles([(*time, text) for time, text in zip(times, "abc", strict=True)])
    text = write("said/talk.txt", "x")
    write(f"heard/{path}", path.read_text())
    assert paired(text, path)[0][2] == paired("said", "heard")[0][2] == "a b c"


def test_numbers_and_times_that_agree_give_the_order(write):
    text = "2\n00:00:01,000 --> 00:00:03,000\nb\n\n1\n00:00:00,000 --> 00:00:02,000\na\n"
    assert [cue.text for cue in read(write("a.srt", text))] == ["a", "b"]


def test_no_cues_is_silence_but_no_reference(subtitles, write, counts):
    assert counts(write("talk.txt", "a b\nc"), subtitles([])) == (3, 0, 3, 0)
    assert counts(write("talk.stm", "talk A x 0 1 a b"), subtitles([])) == (2, 0, 2, 0)
    with pytest.raises(InputError, match="is empty"):
        counts(subtitles([]), "talk.txt")

"""What people write: turns, Word documents, workbooks and TextGrids."""

import datetime
import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from normwer import InputError
from normwer.formats import open_corpus, read
from normwer.utterance import list_left_out

FIRST, SECOND = "Good morning everyone.", "Sales rose: at 10:30."
BOTH = f"{FIRST} {SECOND}"

# Each opens a turn for a name at a second. The speakers are Ana and Bo Lee, at 1 s and 3 s.
LAYOUTS = [
    "{name}: ",
    "{name}:\n",
    "{name}:\t",
    "**{name}:** ",
    "[{name}]: ",
    "{name}: [00:00:0{n}] ",
    "{name}: (00:0{n})\n",
    "{name} (00:0{n}):\n",
    "{name} [00:00:0{n}]: ",
    "{name}  0:0{n}\n",
    "{name} - 00:00:0{n}\n",
    "{name}    00:00:0{n}    ",
    "[{name}] 00:00:0{n}\n",
    "{name} [00:00:0{n}] ",
    "00;00;0{n};00 - 00;00;09;12\n{name}\n",
    "[00:00:0{n}] {name}: ",
    "[00:00:0{n}.000] - {name}\n",
    "00:0{n} {name}: ",
    "00:00:0{n} {name}\n",
    "0:0:{n}.0 --> 0:0:9.0\n{name}\n",
    "{name}\n00:0{n}\n",
    "[00:0{n}.000 --> 00:09.000]  ",
    "[{n}.00s -> 9.00s] ",
    "0:0{n}\n",
]


def in_turns(layout, gap="\n\n", names=("Ana", "Bo Lee")):
    turns = zip(names, (1, 3), (FIRST, SECOND), strict=True)
    return gap.join(layout.format(name=name, n=n) + text for name, n, text in turns) + "\n"


def as_document(write, text, name="talk.docx"):
    document = docx.Document()
    for line in text.splitlines():
        document.add_paragraph(line)
    document.save(path := write(name, ""))
    return path


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("names", [("Ana", "Bo Lee"), ("Speaker 1", "SPEAKER_02"), ("Иван", "田中")])
def test_names_and_times_are_fields(write, paired, layout, gap, names):
    text = in_turns(layout, gap, names)
    for path in (write("talk.txt", text), as_document(write, text)):
        turns = list(read(path))
        assert [turn.text for turn in turns] == [FIRST, SECOND]
        speakers, starts = ([turn.fields.get(key) for turn in turns] for key in ("speaker", "start"))
        assert speakers == (list(names) if "{name}" in layout else [None, None])
        assert starts == ([1, 3] if "{n}" in layout else [None, None])
        assert paired(path, write("hyp.txt", "a\nb\nc")) == [("talk", BOTH, "a b c")]


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("Speaker 1: a\nb\nRemember: c\nSpeaker 2: d\nParis: e", "a b Remember: c d Paris: e"),
        ("Ana: a\n\nNote: b\n\nBo: c\nand so on\n\nAna: d\n\nCy: e", "a Note: b c and so on d e"),
        ("Interviewer: a b", "a b"),
        ("Q: a\nA: b", "a b"),
        ("Q.  x\nA.  y", "x y"),
        ("Ana - a\nBo - b\nAna - c\nBo - d", "a b c d"),
        ("SPEAKER: S1\na\nSPEAKER: S2\nb", "a b"),
        ("[10:01 AM] Ana\na\n[10:02 AM] Bo\nb", "a b"),
        ("Ana  0:01\nYeah, 10:30\nBo  0:03\nat (10:30) sharp", "Yeah, 10:30 at (10:30) sharp"),
        ("talk.mp3\n\nAna: a\nBo: b\nEND OF TRANSCRIPT", "a b"),
        ("张三：你好\n李四：他说：好", "你好 他说：好"),
        ("Dr. de la Cruz: a\nSmith, John (he/him): b", "a b"),
        ("Ana\na\n\nBo\nb\n\nAna\nc", "a b c"),
        ("Speaker 1\na\nSpeaker 2\nb", "a b"),
        ("I: a #00:00:05-3#\nB: b [00:01:00] c", "a b   c"),
        ("a. [00:00:05]\nb. [00:00:09]", "a. b."),
        ("ana lee  0:59\na\nBo  12:05\nb", "a b"),
        ("Ana 10:01\na\nBo 10:02\nb", "a b"),
        ("Ana: 10:30 works\nBo: 11:30 is better", "10:30 works 11:30 is better"),
        (
            "Board meeting\nDate: 3 May.\n\nAna  0:01\na\n\nBo  0:02\nb\nTranscribed by https://otter.ai",
            "a b",
        ),
        ("Good morning.\nSpeaker 2: a\nSpeaker 1: b", "Good morning. a b"),
    ],
)
def test_what_is_speech_among_turns(write, paired, text, speech):
    assert paired(write("talk.txt", text), write("hyp.txt", "x"))[0][1] == speech


@pytest.mark.parametrize(
    "text",
    [
        "Remember this: sales rose.\nThe rest can wait.",
        "Note: sales rose.\nWarning: costs fell.",
        "Step 1: mix\nStep 2: bake",
        "Star Wars: A New Hope",
        "New York: a city.\nIt is large.\nIt is loud.",
        "He said: go\nShe said: stop",
        "他说：你好\n我们认为：很好",
        "10:30 is fine\n11:45 is late",
        "10:30\n11:45",
        "Monday 10:30\nTuesday 11:45",
        "Yes\nNo\nYes\nNo",
        "doctor\nnurse",
        "EU:s regler\nUSA:s president",
        "John 3:16\nFor God so loved\nGenesis 1:10\nIn the beginning",
        "Customer: that is who we serve.\n" + "Hello.\n" * 20,
        "Discharge summary\nThe patient was admitted\nShe improved\nDoctor: Smith\nPatient: Jones",
        "[Music] hello\n[Applause] thanks",
        "Hello.\n" * 20 + "Doctor: take two\nPatient: fine\n",
        "".join(f"{city}ton: a headline\n" for city in "ABCDEFGHIJKL"),
    ],
)
def test_a_colon_or_a_time_in_a_sentence_is_no_label(write, text):
    assert [each.text for each in read(write("a.txt", text))] == text.splitlines()


def test_the_other_side_shows_that_names_are_said(write, paired):
    reference = write("ref.txt", "Paris: a city\nRome: another")
    assert [row[1] for row in paired(reference, write("hyp.txt", "paris a city\nrome another"))] == [
        "Paris: a city",
        "Rome: another",
    ]
    assert paired(reference, write("hyp.txt", "a city\nanother"))[0][1] == "a city another"


def test_names_that_another_recording_says_are_refused(write, paired):
    reference = write("said/a.txt", "Heart: regular\nLungs: clear\nSkin: warm")
    heard = write("heard/a.json", '{"text": "heart regular lungs clear skin warm"}')
    misheard = write("hyp.txt", "Hart: regular\nLungs: clear\nSkin: warm")
    for sides in ((reference, heard), ("said", "heard"), (reference, misheard)):
        with pytest.raises(InputError, match=r"a.txt:1: starts lines with 'Heart'.*format='lines'"):
            paired(*sides)
    assert paired(reference, heard, format="lines")[0][1].startswith("Heart: regular")


def test_the_format_option_settles_it(write, paired):
    path = write("a.txt", "Ana: a\nb\nc")
    assert paired(path, path, format="turns") == [("a", "a b c", "a b c")]
    assert paired(write("b.txt", "Ana: a\nBo: b"), "b.txt", format="lines")[0][1] == "Ana: a"


def test_turns_in_a_folder_on_a_pipe_and_normalized(write, paired, cli):
    text = "A title\n\n" + in_turns("{name} (00:0{n}): ")
    write("said/talk.txt", text)
    write("said/plain.txt", "Note: a")
    assert [row[1] for row in paired("said", "said")] == ["Note: a", BOTH]
    assert "Left out of said: headings (1)" in cli("score", "said", "said").stdout
    assert " 0.00 " in cli("score", write("a.vtt", f"00:01.0 --> 00:02.0\n{BOTH}"), "-", input=text).stdout
    assert cli("normalize", "said/talk.txt").stdout == (
        "A title\n\nAna (00:01): good morning everyone\n\nBo Lee (00:03): sales rose at 10:30\n"
    )


def test_a_documents_tracked_changes_headings_and_tables(write, cli):
    document = docx.Document()
    document.add_heading("An interview.")
    paragraph = document.add_paragraph("Ana: one ")
    for change in ("<w:ins {}><w:r><w:t>two</w:t></w:r></w:ins>", "<w:del {}><w:r><w:tab/></w:r></w:del>"):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    table = document.add_table(0, 3)
    for row in (("Time", "Speaker", "Text"), ("00:05", "Bo", "three\nfour"), ("00:09", "Ana:", "five")):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(write("a.docx", ""))
    assert [(u.text, u.fields["speaker"], u.fields.get("start")) for u in read("a.docx")] == [
        ("one two", "Ana", None),
        ("three four", "Bo", 5),
        ("five", "Ana", 9),
    ]
    assert "Left out of a.docx: headings (2)" in cli("score", "a.docx", write("b.txt", "x")).stdout


def test_a_table_within_a_table_is_not_read_twice(write):
    document = docx.Document()
    table = document.add_table(2, 2)
    for place, text in {(0, 0): "Speaker", (0, 1): "Text", (1, 0): "Ana"}.items():
        table.cell(*place).text = text
    table.cell(1, 1).add_table(1, 1).cell(0, 0).text = "sales rose"
    document.save(write("a.docx", ""))
    with pytest.raises(InputError, match="a table within a table"):
        list(read("a.docx"))


def test_subtitles_pasted_into_a_document(write):
    text = "WEBVTT\n1\n00:01.000 --> 00:02.000\n<v Ana>a</v>\n2\n00:02.000 --> 00:03.000\n<v Bo>b</v>"
    assert [(u.fields["speaker"], u.text) for u in read(as_document(write, text))] == [
        ("Ana", "a"),
        ("Bo", "b"),
    ]


def test_a_document_without_turns_is_one_text(write, paired):
    assert paired(as_document(write, "Note: a\nb"), write("hyp.txt", "x")) == [("talk", "Note: a b", "x")]


def workbook(write, formats=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell, format in formats:
            sheet[cell].number_format = format
    book.save(path := write("a.xlsx", ""))
    return path


HEADER = ["ID", "Reference", "Hypothesis"]


def test_a_workbook(write, paired, cli):
    rows = [["March run"], [], HEADER, [7, 15, "15"], [], ["u2", 1.5, None], ["u3", True, "NA"]]
    path = workbook(write, [("A4", "000")], notes=[["by Ana"]], results=rows)
    assert paired(path) == [("007", "15", "15"), ("u2", "1.5", ""), ("u3", "TRUE", "NA")]
    assert "other sheets (1), title lines above the header (1)" in cli("score", path).stdout


def test_a_workbooks_margin_and_escapes(write):
    path = workbook(write, one=[[None, text] for text in ("text", "a_x000D_\nb", None, "c")])
    assert [each.text.split() for each in read(path)] == [["a", "b"], [], ["c"]]


def test_a_workbook_that_understates_its_size(write, paired):
    path = workbook(write, one=[HEADER, ["u1", "a", "b"], ["u2", "c", "d"]])
    with zipfile.ZipFile(path) as old, zipfile.ZipFile("b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'ref="A1:C3"', b'ref="A1:C2"'))
    assert len(paired("b.xlsx")) == 2


def test_several_sheets_need_a_choice(write, paired):
    path = workbook(write, old=[HEADER, ["u1", "a", "b"]], new=[HEADER, ["u1", "a", "c"]])
    assert paired(path, sheet="new") == [("u1", "a", "c")]
    for options, message in (({}, "several sheets .*sheet="), ({"sheet": "nwe"}, "unknown sheet")):
        with pytest.raises(InputError, match=message):
            paired(path, **options)


@pytest.mark.parametrize(
    ("value", "format"),
    [(0.5, "0%"), (datetime.time(10, 30), "h:mm"), ("=1+1", "General"), ("#NAME?", "General")],
)
def test_a_cell_that_lost_its_words_is_refused(write, paired, value, format):
    rows = [[*HEADER, "note"], ["u1", "a", "b", value], ["u2", "a", value]]
    with pytest.raises(InputError, match=r"a.xlsx:3: 'Hypothesis' holds a date, formula"):
        paired(workbook(write, [("C3", format), ("D2", format)], one=rows))


def textgrid(tiers, short=False):
    def entry(key, value):
        value = '"' + value.replace('"', '""') + '"' if isinstance(value, str) else value
        return f"{value}\n" if short else f"{key} = {value} \n"

    def title(text):
        return "" if short else f"{text}:\n"

    span = entry("xmin", 0) + entry("xmax", 9)
    text = f'File type = "ooTextFile"\nObject class = "TextGrid"\n\n{span}'
    text += ("" if short else "tiers? ") + "<exists>\n" + entry("size", len(tiers)) + title("item []")
    for number, (name, intervals) in enumerate(tiers.items(), 1):
        text += title(f"item [{number}]") + entry("class", "IntervalTier") + entry("name", name) + span
        text += entry("intervals: size", len(intervals))
        for place, interval in enumerate(intervals, 1):
            text += title(f"intervals [{place}]") + "".join(map(entry, ("xmin", "xmax", "text"), interval))
    return text


SPEAKERS = {"Ana": [(0, 1, 'a "é"'), (1, 4, ""), (4, 5, "c\nd")], "Bo": [(0.5, 3, "b")]}


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_textgrids_tiers_are_speakers(write, short, encoding):
    path = write("a.TextGrid", textgrid(SPEAKERS, short).encode(encoding))
    assert [(u.text, u.fields["speaker"], u.fields["end"]) for u in read(path)] == [
        ('a "é"', "Ana", 1),
        ("b", "Bo", 3),
        ("c d", "Ana", 5),
    ]


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("end", ['"c', "Bo", '"b"'])
def test_a_textgrid_that_is_cut_short(write, short, end):
    text = textgrid(SPEAKERS, short)
    with pytest.raises(InputError, match="is not a whole TextGrid"):
        list(read(write("a.TextGrid", text[: text.index(end)])))


def test_tiers_that_describe_others_are_left_out(write, paired):
    words = [(0, 1, "good"), (1, 1.1, "sp"), (1.1, 2, "day")]
    tiers = {"ana - words": words, "ana - phones": [(0, 2, "G")], "sentence": [(0, 2, "Good day.")]}
    path, heard = write("a.TextGrid", textgrid(tiers)), write("hyp.txt", "x")
    assert paired(path, heard)[0][1] == "Good day."
    assert [each.what for each in list_left_out(open_corpus(path, [heard]).left_out)] == [
        "intervals of the tier 'ana - phones'",
        "intervals of the tier 'ana - words'",
    ]
    path = write("a.TextGrid", textgrid({"de": [(0, 2, "guten Tag")], "en": [(0, 2, "good day")]}))
    with pytest.raises(InputError, match=r"'de' and 'en' cover the same time.*tier="):
        paired(path, heard)
    assert paired(path, heard, tier="de")[0][1] == "guten Tag"


def test_real_textgrids(shared):
    for name in ("doctor", "patient"):
        path = shared / f"data/vendors/primock_{name}.TextGrid"
        lines = [line.strip() for line in path.read_text("utf-8").splitlines()]
        written = [line.removeprefix('text = "')[:-1] for line in lines if line.startswith("text = ")]
        turns = list(read(path))
        assert " ".join(turn.text for turn in turns).split() == " ".join(written).split()
        assert {turn.fields["speaker"] for turn in turns} == {name.title()}


@pytest.mark.parametrize(
    ("extension", "content", "name"),
    [
        ("eaf", '<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT>', "ELAN"),
        ("cha", "@UTF8\n@Begin\n*MOT:\thello .\n", "CHAT"),
        ("rttm", "SPEAKER talk 1 0.00 1.50 <NA> <NA> ana <NA> <NA>\n", "RTTM"),
        ("rtf", "{\\rtf1 hello}", "document"),
        ("ass", "[Script Info]\n", "subtitles"),
        ("ttml", '<?xml version="1.0"?><tt>', "subtitles|XML"),
    ],
)
def test_formats_that_are_not_read_are_refused_by_name(write, paired, extension, content, name):
    paths = write(f"a/talk.{extension}", content), "a", write("b/talk.txt", content), "b"
    for path in paths:
        with pytest.raises(InputError, match=f"({name}).* is not read"):
            paired(path, write("hyp.txt", "hello"), join="recording")


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx", "a.TextGrid"])
@pytest.mark.parametrize("content", ["", "id,text\n", "PK\x03\x04"])
def test_what_only_has_the_name_of_such_a_file(write, name, content):
    with pytest.raises(InputError, match=f"^{name}.*is not a whole"):
        list(read(write(name, content)))

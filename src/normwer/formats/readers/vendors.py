"""The JSON that each speech service returns, as dotted paths. `responses.py` reads by this table.

Where a cell has several paths, the first that leads to a value counts.
"""

from typing import NamedTuple


class Vendor(NamedTuple):
    name: str
    # Keys that show whose response this is. Those joined by + must all be there.
    signs: str
    # The stretches of speech, each with its text and words. "." is the response itself.
    parts: str = "."
    # Set where each part is a whole channel.
    parts_are_channels: bool = False
    text: str = ""
    words: str = ""
    word: str = ""
    # These five are looked for in a word, and then in its part.
    start: str = "start"
    end: str = "end"
    duration: str = ""
    confidence: str = "confidence"
    speaker: str = "speaker"
    channel: str = "channel"
    # How many of its units of time make a second.
    per_second: int = 1
    # A list apart from the words that gives each speaker's start, and the speaker's key there.
    turns: str = ""
    turn_speaker: str = ""
    # What it writes for no speaker.
    nobody: str = ""
    # What stands between words, where it gives no text.
    gap: str = ""
    # The state of a job, which must be "completed".
    status: str = ""


_GOOGLE_SPEAKER = "speakerLabel speaker_label speakerTag speaker_tag"

VENDORS = (
    Vendor(
        "Amazon Transcribe",
        signs="results.transcripts jobName+status",
        text="results.transcripts.0.transcript",
        words="results.items",
        word="alternatives.0.content",
        start="start_time",
        end="end_time",
        confidence="alternatives.0.confidence",
        speaker="speaker_label",
        channel="channel_label",
        turns="results.speaker_labels.segments",
        turn_speaker="speaker_label",
        status="status",
    ),
    Vendor(
        "AssemblyAI",
        signs="acoustic_model audio_url+status audio_duration+words status+words.0.text "
        "text+words.0.text+words.0.confidence text+utterances.0.text+utterances.0.confidence",
        text="text",
        words="words utterances",
        word="text",
        per_second=1000,
        status="status",
    ),
    Vendor(
        "Azure",
        signs="recognizedPhrases combinedRecognizedPhrases",
        parts="recognizedPhrases combinedRecognizedPhrases",
        text="nBest.0.display display nBest.0.lexical",
        words="nBest.0.words nBest.0.displayWords",
        word="word displayText",
        start="offsetInTicks",
        end="",
        duration="durationInTicks",
        confidence="confidence nBest.0.confidence",
        per_second=10_000_000,
    ),
    Vendor(
        "Azure",
        signs="combinedPhrases",
        parts="phrases combinedPhrases",
        text="text",
        words="words",
        word="text",
        start="offsetMilliseconds",
        duration="durationMilliseconds",
        per_second=1000,
    ),
    Vendor(
        "Deepgram",
        signs="results.channels",
        parts="results.channels",
        parts_are_channels=True,
        text="alternatives.0.transcript",
        words="alternatives.0.words",
        word="punctuated_word word",
        confidence="confidence alternatives.0.confidence",
    ),
    Vendor(
        "ElevenLabs",
        signs="words.0.type+words.0.text language_code+language_probability+words transcripts.0.words.0.type",
        parts="transcripts .",
        parts_are_channels=True,
        text="text",
        words="words",
        word="text",
        confidence="logprob",
        speaker="speaker_id",
    ),
    Vendor(
        "Rev.ai",
        signs="monologues",
        parts="monologues",
        words="elements",
        word="value",
        start="ts timestamp",
        end="end_ts end_timestamp",
    ),
    Vendor(
        "Speechmatics",
        signs="results.*.alternatives.0.content job+format+results",
        words="results",
        word="alternatives.0.content",
        start="start_time",
        end="end_time",
        confidence="alternatives.0.confidence",
        speaker="alternatives.0.speaker",
        nobody="UU",
        gap="metadata.language_pack_info.word_delimiter",
    ),
    Vendor(
        "Speechmatics",
        signs="job+format+words words.0.name+words.0.time",
        words="words",
        word="name",
        start="time",
        duration="duration",
        turns="speakers",
        turn_speaker="name",
        nobody="UU",
    ),
    Vendor(
        "Google",
        signs="results.*.alternatives.0.transcript results.0.resultEndTime results.0.resultEndOffset "
        "totalBilledTime total_billed_time metadata.totalBilledDuration metadata.total_billed_duration",
        parts="results",
        text="alternatives.0.transcript",
        words="alternatives.0.words",
        word="word",
        start="startTime startOffset start_time start_offset",
        end="endTime endOffset end_time end_offset "
        "resultEndTime resultEndOffset result_end_time result_end_offset",
        confidence="confidence alternatives.0.confidence",
        speaker=_GOOGLE_SPEAKER,
        channel="channelTag channel_tag",
        # Its last result gives every word again, with its speaker.
        turns="results.-1.alternatives.0.words",
        turn_speaker=_GOOGLE_SPEAKER,
        nobody="0",
    ),
)

# Google's long operations and batches hold the response here.
ENVELOPES = (
    "response",
    "results.*.inlineResult.transcript",
    "results.*.transcript",
    "response.results.*.inlineResult.transcript",
    "response.results.*.transcript",
)

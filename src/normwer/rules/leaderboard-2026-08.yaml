# Frozen, as whisper-en is: every fault here is one that published scores contain. See docs/leaderboard.md.
# The fillers, compounds and word lists are the Leaderboard's, under the Apache License: see leaderboard/NOTICE.txt.
format: 2
name: leaderboard-2026-08
description: The English scoring of the Open ASR Leaderboard in August 2026, faults included.
extends: whisper-en
scoring: {aligner: compounds, metrics: [wer, "rtfx:rtfx_if_timed"]}
steps:
  - name: phrases
    rules:
      - name: filler
        match: '{start}(?:uh|um|mmm?|hmm|mhm|ah|aha|ahh|ahm|eh|ehehe|em|hm|huh|hum|mhum|uhm|umm|uhuh){end}'
        write: ""
        example: ah yes -> yes

  - name: contractions
    parts:
      start: (?<![\p{L}\p{N}_])
    rules:
      - name: "'s"
        match: "{start}(it|he|she|what|that|who|here|there|how|when|where|why|this)'s{end}"
        write: "{1} is"
        example: it's John's -> it is john s

  - name: compounds
    type: rules
    after: symbols
    parts:
      start: (?<![\p{L}\p{N}_])
      end: (?![\p{L}\p{N}_])
    rules:
      - {name: et cetera, match: '{start}et cetera{end}', write: etc, example: et cetera -> etc}
      - {name: all right, match: '{start}all? right{end}', write: alright, example: all right -> alright}
      - {name: however, match: '{start}how ever{end}', write: however, example: how ever -> however}
      - {name: fi, match: '{start}(wi|hi|lo|sci) fi{end}', write: '{1}fi', example: Wi-Fi -> wifi}
      - {name: e, match: '{start}e (mail|book|commerce){end}', write: 'e{1}', example: e-mail -> email}
      - {name: x ray, match: '{start}x ray{end}', write: xray, example: X-ray -> xray}
      - {name: t shirt, match: '{start}t shirt{end}', write: tshirt, example: T-shirt -> tshirt}
      - {name: time of day, match: '{start}([ap]) m{end}', write: '{1}m', example: 9 a.m. -> 9 am}
      - {name: okay, match: '{start}o k{end}', write: okay, example: O.K. -> okay}

  - name: spellings
    without: {words: [archeological, cancelation, cancelations, travelog, travelogs]}
    files: [leaderboard/spellings.tsv]

  # These got past the filler rule, as in whisper-en. They must go before "m m" is joined.
  - name: late fillers
    type: rules
    after: spellings
    rules:
      - {name: late filler, match: '(?<!\S)m[hm]?m(?!\S)', write: hmm, example: 5mm -> 5 hmm}

  - name: leftovers
    without: {rules: [late filler]}

  - name: names
    type: lookup
    after: late fillers
    files: [leaderboard/names.tsv]

  - name: acronyms
    type: rules
    after: names
    # They are listed, since a class would pass for the start of any word and keep lines from being cut.
    tables:
      no_words: [b, c, d, e, f, g, h, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
      alphabet: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
    parts:
      other: '[^\P{L}a-z]|\p{N}'
      # Not "a" or "i": beside those, it takes three in a row to join.
      letter: '(?<!\S)(?:{no_words}|{other})(?!\S)'
      single: '(?<!\S)(?:{alphabet}|{other})(?!\S)'
    rules:
      - name: two in a row
        match: '({letter}) (?={letter})'
        write: '{1}'
        example: R&D -> rd
      - name: two more follow
        match: '({single}) (?={single} {single})'
        write: '{1}'
        example: a b c -> abc
      - name: last of three
        match: '(?<={single} )({single}) (?={single})'
        write: '{1}'
        example: C.I.A. -> cia

examples:
  - {text: "Ah, the company's e-mail is O.K.", becomes: the company s email is okay}
  - {text: Stephen saw 5G in Q four, becomes: steven saw 5g in q4}
  - {text: plan a b, becomes: plan a b}
  - same: [pain killers, painkillers]
  - same: [a part, apart]
  - different: [an ice cream, a nice cream]

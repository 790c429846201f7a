# Hesitations, contractions and spoken numbers, in lower case without punctuation. Not a profile: en.yaml builds on it.
format: 2
extends: written.yaml
steps:
  - name: fillers
    words: [uh, uhh, uhhh, um, umm, ummm, uhm, er, err, erm, ah, ahh, eh, hm, hmm, hmmm, mm, mmm]
    unless: [uh huh, uh oh, mm hmm, mm hm, mm hg, to err, err on, may err, not err, don't err, never err,
      er visit, er visits, er doctor, er doctors, er nurse,
      er nurses]

  - name: contractions
    type: replace
    files: contractions.tsv

  - name: clitics
    type: rules
    rules:
      - {name: not, match: '(?<!\bai)n''t\b', write: " not", example: doesn't -> does not}
      - {name: will, match: "'ll\\b", write: " will", example: we'll -> we will}
      - {name: are, match: "'re\\b", write: " are", example: we're -> we are}
      - {name: have, match: "'ve\\b", write: " have", example: we've -> we have}
      - {name: am, match: "'m\\b", preceded_by: [i], write: " am", example: I'm -> i am}
      - name: would or had after a pronoun
        kind: would or had
        match: "'d\\b"
        preceded_by: [i, you, he, she, it, we, they, that, there]
        say: [would, had]
        example: she'd -> she would
      - name: would, had or did after who
        kind: would or had
        match: "'d\\b"
        preceded_by: [who]
        say: [would, had, did]
        example: who'd -> who would
      - name: did
        match: "'d\\b"
        preceded_by: [how, what, where, when, why]
        say: [did, would, had]
        example: how'd -> how did
      - name: is or has
        match: "'s\\b"
        preceded_by: [he, she, it, that, there, here, who, what, where, when, why, how]
        say: [is, has, does]
        example: he's -> he is

  - name: possessives
    type: rules
    rules:
      - name: possessive or verb
        match: '\b(?P<noun>\w+)''s\b'
        say: ["{0}", "{noun} (is|has)"]
        example: John's -> john's
      - name: elided e or verb
        match: '\b(?P<word>\w+)''d\b'
        say: ["{0}", "{word}(ed| would| had)"]
        example: Ann'd -> ann'd

  - name: spoken numbers
    type: rules
    parts:
      small: '(?: {count}\b){1,2}| a(?= {scale}\b)'
      larger: '(?:hundred )?{large}\b'
      decimals: '{digit}(?: {digit}){0,2}'
      below_hundred: '{teen}|{tens}(?: {digit})?'
      years: '(?:ten|eleven|twelve|{teen}|twenty)\b'
      ohs: '(?: oh?){0,11}'
      spelled_letter: (?<![\w']){letter}
    rules:
      - name: a hundred
        words: [a]
        followed_by: ["{scale}"]
        not_preceded_by: [half]
        say: (one|a)
        written: false
        example: a million -> one million
      - name: and after hundred
        kind: hundred and
        words: [and]
        preceded_by: [hundred]
        followed_by: ["{small}"]
        # Not in "between one hundred and two hundred".
        not_followed_by: ["{small} hundred"]
        say: (|and)
        written: false
        example: two hundred and five -> two hundred five
      - name: and after thousand
        kind: hundred and
        words: [and]
        preceded_by: [thousand]
        followed_by: ["{small}"]
        not_followed_by: ["{small} {larger}"]
        say: (|and)
        written: false
        example: six thousand and five -> six thousand five
      - name: year
        words: [two thousand and, two thousand]
        not_preceded_by: ["{tens}", "{scale}"]
        followed_by: ["{years}"]
        not_followed_by: ["{years}'s", "{years} {after_amount}", "{years} {count} {after_amount}"]
        say: (twenty|two thousand|two thousand and)
        written: false
        example: two thousand and twelve -> twenty twelve
      - name: zero point
        words: [o, oh, nought]
        followed_by: ["point {count}", point o, point oh]
        say: [zero, "{0}"]
        written: false
        example: nought point five -> zero point five
      - name: trailing zero
        words: [zero, o, oh]
        preceded_by: ["point {decimals}"]
        followed_by: [percent]
        say: ["", "{0}"]
        written: false
        example: five point nine zero percent -> five point nine percent
      - name: hundred unsaid
        words: ["{digit}"]
        not_preceded_by: ["{count}", "{scale}", "{spelled_letter}", point, o, oh]
        followed_by: ["{below_hundred} {large}", "{below_hundred} basis"]
        say: ["{0} hundred", "{0}"]
        written: false
        example: two fifty million -> two hundred fifty million
      - name: o after a number
        kind: oh
        words: [o]
        preceded_by: ["{count}{ohs}", "point{ohs}"]
        not_followed_by: [clock]
        say: (oh|o)
        written: false
        example: five o -> five oh
      - name: o before a number
        kind: oh
        words: [o]
        not_preceded_by: ["{spelled_letter}"]
        followed_by: ["{ohs} {count}"]
        say: (oh|o)
        written: false
        example: o five -> oh five
    tables:
      scale: [hundred, thousand, million, billion, trillion]
      # Those that are no words.
      letter: [b, c, d, e, f, g, h, j, k, l, m, n, p, q, r, s, t, u, v, w, x, y, z]
      large: [thousand, million, billion]
      after_amount: [hundred, thousand, million, billion, trillion, point, dollars, euros, pounds]
      teen: [thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
      tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
      digit: [one, two, three, four, five, six, seven, eight, nine]
      count: [zero, one, two, three, four, five, six, seven, eight, nine, ten,
        eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen,
        nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
        first, second, third, fourth, fifth, sixth, seventh, eighth, ninth,
        tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth,
        seventeenth, eighteenth, nineteenth, twentieth, thirtieth, fortieth, fiftieth,
        sixtieth, seventieth, eightieth, ninetieth]

# What case and punctuation tell about English words. Not a profile: en.yaml builds on it.
format: 2
extends: numbers.yaml
steps:
  - name: brackets
    after: unicode
    pairs: ["[]"]
    # Overlapping speech stands in brackets too. A note has none of the commonest words of talk, and is more
    # than a reply or a few little words.
    speech: |-
      (?xi) .* \b (?: i | me | my | you | your | we | our | he | she | they | it | was | were | had | did | would
                    | them | have | know | think | got | went | said | because | but | just | really | what
                    | yeah | yes | yep | okay | oh | \w+'(?:m|re|ve|ll|d|t) | (?:that|there|what|let)'s )
               (?! [\w-] | [ ](?:all[ ]|both[ ])? (?:clear|chuckle|sigh|speak|sing|sniff|groan|gasp)s?\b ) .*
      | (?!a$) (?: (?: no | nope | nah | ok | right | alright | sure | well | exactly | wow | uh | um | mm
                     | hm | hmm | mhm | huh | a | an | the | that | this | and | or | so | then
                     | like | not | is | are | of | to | in | on | at | for | with | there | all )
                   \b [ ,-]* )+
    tight_pairs: ["<>", "{}"]
    spoken_pairs: ["()"]
    notes: [applause, background noise, breath, chuckles, clears throat, cough, coughing, coughs, crosstalk,
      inaudible, indistinct, laugh, laughing, laughs, laughter, music, noise, phone rings, sighs, silence,
      unintelligible]
    unclear: [inaudible, unintelligible, indistinct, crosstalk, unk, foreign]

  - name: addresses
    type: rules
    after: brackets
    parts:
      # Not a capitalized word, which starts a sentence after a missing space.
      domain: '(?!\p{Lu}\p{Ll})(?i:com|org|net|edu|gov|mil|info|biz|io|ai|co|uk|de|fr|eu|ca|au|tv|html?|php|pdf)\b'
    rules:
      - name: address
        match: '(?<=\w[:/]{0,2})(?P<m>{mark})(?=[\w/])(?:(?<=(?:\.{domain}|:/|(?i:www))\S{0,200})|(?<=\.)(?={domain})|(?=\S{0,200}\.{domain}))'
        say: "{m:mark}"
        example: example.com/news -> example dot com slash news
    tables:
      mark: {.: [dot, ""], /: [slash, forward slash, ""], ":": [colon, ""], "@": at, "-": [dash, hyphen, ""], _: underscore}

  - name: context
    type: rules
    after: numbers
    language: en
    parts:
      start: (?<![\w'])
      end: (?![\w'-])
      hyphen: -(?=\S)
      numeral: '{roman_numeral}(?!\w|''(?!s\b))'
      any_numeral: '(?=(?i:[LIVX][LIVX]))(?i:(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3}))(?=[abc]?(?![\w'']))'
    rules:
      - name: numeral of a ruler
        kind: roman
        match: "(?P<n>{numeral})(?P<s>'s)?"
        preceded_by: ["{ruler} "]
        say: ["(the|) {n:roman:ordinal}{s}", "{n:roman:cardinal}{s}", "{0}"]
        example: Henry VIII -> henry the eighth
      - name: numeral of a part
        kind: roman
        match: "{any_numeral}"
        preceded_by: ["{counted} ", "{counted}. "]
        say: &number ["{0:roman:cardinal}", "(the|) {0:roman:ordinal}", "{0}"]
        example: Chapter IV -> chapter four
      - name: numeral that is no word
        kind: roman
        match: '{start}(?![a-z]|IV|XI\b|VI\b|XXX?\b){numeral}'
        say: *number
        example: XIV -> fourteen
      - name: numeral that may be a word
        kind: roman
        match: "{start}(?!IV){numeral}"
        say: &letters ["{0}", "{0:roman:cardinal}", "(the|) {0:roman:ordinal}"]
        example: XI -> xi
      - name: IV after a name
        kind: roman
        # After no name, it is a drip.
        match: "(?=IV){numeral}"
        preceded_by: ["{capitalized} "]
        say: *letters
        example: Rocky IV -> rocky iv
      - name: one letter after a ruler
        kind: roman
        match: "[VX]{end}"
        preceded_by: ["{ruler} "]
        say: *letters
        example: Henry V -> henry v
      - name: one letter after a part
        kind: roman
        match: '[VX](?![\w''])'
        preceded_by: ["{counted} "]
        say: *letters
        example: Book V -> book v
      - name: I that is no pronoun
        kind: roman
        match: 'I(?![\w''])'
        preceded_by: ["war ", "chapter ", "phase ", "division ", "type ", "stage ", "class ", "grade ", "part ", "act ", "bowl "]
        say: *letters
        example: Type I -> type i
      - name: saint before a name
        kind: st
        match: '{start}(?i:st)\.?'
        followed_by: [" {capitalized}"]
        not_preceded_by: ["{capitalized} "]
        say: (saint|street|st)
        example: St. Ives -> saint ives
      - name: saint before a saint's name
        kind: st
        match: '{start}(?i:st)\.?'
        followed_by: [" {saint}", " {saint}s"]
        say: (saint|street|st)
        example: st paul -> saint paul
      - name: street
        kind: st
        match: "{start}(?i:st){end}"
        say: (street|saint|st)
        example: Elm St. -> elm street
      - name: drive
        kind: dr
        match: '(?i:dr){end}\.?+'
        preceded_by: ["{capitalized} "]
        not_followed_by: [" {word}"]
        say: (drive|doctor|dr)
        example: Elm Dr. -> elm drive
      - name: doctor
        kind: dr
        match: "{start}(?i:dr){end}"
        say: (doctor|drive|dr)
        example: Dr. Lee -> doctor lee
      - name: unit
        # After no number, it is a filler.
        match: '(?i:mm)(?![\w-])'
        preceded_by: ["{count} ", "{count}{hyphen}", "{larger_count} ", "{larger_count}{hyphen}"]
        say: (millimeters|millimeter)
        example: five mm -> five millimeters
      - name: cause
        match: '{start}(?i:cause)(?![\w''])'
        not_preceded_by: ["{before_cause} "]
        say: (cause|because)
        example: cause it rained -> cause it rained
    tables:
      roman_numeral: [II, III, IV, VI, VII, VIII, IX, XI, XII, XIII, XIV, XV, XVI, XVII, XVIII, XIX, XX, XXI, XXII, XXIII,
        XXIV, XXV, XXVI, XXVII, XXVIII, XXIX, XXX, ii, iii, vii, viii]
      ruler: [alexander, benedict, charles, clement, constantine, edward, elizabeth,
        ferdinand, francis, frederick, george, gregory, henry, innocent, james, john,
        leo, louis, mary, napoleon, nicholas, paul, peter, philip, pius,
        ramses, richard, urban, wilhelm, william]
      counted: [act, appendix, article, book, bowl, canto, chapter, class, division,
        episode, fund, grade, level, mark, part, phase, psalm, scene, schedule,
        section, series, stage, table, tier, title, type, vol, volume, war]
      saint: [andrew, anne, augustine, francis, george, helen, james, john, joseph, jude, lawrence, louis, luke, mark,
        martin, mary, michael, nicholas, patrick, paul, peter, petersburg, thomas, vincent]
      count: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
      larger_count: [thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty,
        sixty, seventy, eighty, ninety, hundred]
      # After these, "cause" is the noun or the verb.
      before_cause: [a, the, this, any, no, good, root, main, common, probable,
        leading, major, its, their, our, his, her, my, your, for, without,
        to, can, could, may, might, will, would, not]

  - name: loose endings
    type: rules
    after: context
    parts:
      plain_word: (?<![\w'])\p{L}+
    rules:
      - name: loose clitic
        kind: loose ending
        match: " (?P<ending>'(?:s|d|re|ve|ll|m))\\b(?!')"
        preceded_by: ["{plain_word}"]
        write: "{ending}"
        example: we 're -> we are
      - name: loose negation
        kind: loose ending
        match: " n't\\b"
        preceded_by: [wo, ca, sha, ai]
        write: n't
        example: wo n't -> will not

  - name: marks
    type: replace
    after: context
    words:
      "%": " percent "
      "&": " and "
      "+": [" plus ", positive]
      "≥": " greater than or equal to "
      "≤": " less than or equal to "
      "=": [" equals ", equal, is equal to]
      "@": " at "
      "°": [" degrees ", degree]
      "×": [" times ", by]
      "÷": " divided by "
      "±": " plus or minus "
      "'cause": because
      "'em": them
      "'til": until
      # These say no. With a space or a comma between, they are two fillers.
      uh-uh: uhuh
      nuh-uh: uhuh
      mm-mm: uhuh
      gen.: [gen, general]
      rep.: [rep, representative]
      "w/o": without
      "and/or": and or

format: 2
name: en
description: English, with numbers, contractions, fillers, spelling and abbreviations.
extends: en/numbers.yaml

scoring:
  function_words: [a, an, the, this, that, these, those, i, you, he, she, it, we, they, me, him, her, us, them, my,
    your, his, its, our, their, am, is, are, was, were, be, been, being, have, has, had, do, does, did, will, would,
    shall, should, can, could, may, might, must, of, to, in, on, at, by, for, with, from, as, into, about, and, or,
    but, so, if, then, than, there, which, who, what]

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

  - name: acronyms
    type: rules
    before: punctuation
    rules:
      # Not where the letters would spell a filler, as E.R. would.
      - name: dots
        match: '(?<=(?<![\p{L}''])\p{L})\.(?=\p{L}(?!\p{L})|''s\b)(?!\p{L}(?<=(?<!\.)(?:e\.[rh]|u\.[mh]|a\.h|[hm]\.m))(?!\.\p{L}))'
        write: ""
        example: the U.S. -> the us

  - name: joins
    type: rules
    before: lowercase
    rules:
      - name: hyphen
        match: '(?<![\p{L}''-])(?P<a>\p{L}+)-(?P<b>\p{L}+)(?![\p{L}''-])'
        say: ["{a} {b}", "{a}{b}"]
        written: false
        example: well-known -> well known
      - name: inner capital
        match: '(?<![\p{L}''])(?P<a>\p{L}*?\p{Ll})(?P<b>\p{Lu}\p{L}+)(?![\p{L}''])'
        say: ["{0}", "{a} {b}"]
        written: false
        example: CapEx -> capex
      - name: dropped g
        match: '(?<![\p{L}''])(?P<a>\p{L}{2,}(?i:in))''(?!\w)'
        say: ["{a}g", "{a}"]
        written: false
        example: goin' -> going

  - name: fillers
    words: [uh, uhh, uhhh, um, umm, ummm, uhm, er, err, erm, ah, ahh, eh, hm, hmm, hmmm, mm, mmm]
    unless: [uh huh, uh oh, mm hmm, mm hm, mm hg, to err, err on, may err, not err, don't err, never err,
      er visit, er visits, er doctor, er doctors, er nurse,
      er nurses]

  - name: contractions
    type: replace
    files: en/contractions.tsv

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

  - name: letters
    words: [a, i, o]
    suffixes: ["'s"]
    never: [uh, um, er, err, erm, ah, eh, hm, mm, st, dr, ii, iii, im, ive]

  - name: words
    type: replace
    suffixes: ["'s"]
    files: [en/abbreviations.tsv, en/variants.tsv]

  - name: spelling
    type: replace
    suffixes: ["'s"]
    files: en/spelling.tsv

  - name: compounds
    type: replace
    suffixes: ["'s"]
    files: en/compounds.tsv

  - name: prefixes
    type: rules
    rules:
      - name: prefix
        match: '(?<![\w''])(?P<a>{prefix}) (?P<b>\p{L}{3,})(?![\w''])'
        say: ["{0}", "{a}{b}"]
        written: false
        example: re open -> re open
    tables:
      prefix: [aero, anti, auto, bio, co, cyber, de, dis, eco, electro, geo, hydro, hyper, immuno, inter, intra, macro,
        mega, micro, mid, mini, mis, mono, multi, nano, neo, neuro, non, poly, pre, pro, pseudo, re, semi, sub, tele,
        trans, tri, ultra, un]

examples:
  - {text: "It's $5.", becomes: it is five dollars}
  - {text: "Um, the U.S. team's 3rd colour [noise] won't", becomes: "the us team's third color will not"}
  - {text: a hundred and five, becomes: one hundred five}
  - {text: between one hundred and two hundred, becomes: between one hundred and two hundred}
  - {text: Henry VIII read Chapter IV, becomes: henry the eighth read chapter four}
  - {text: "St. Paul lives on Elm St.", becomes: saint paul lives on elm street}
  - {text: 1 km or 2 km, becomes: one kilometer or two kilometers}
  # Numbers
  - same: ["105", one hundred five, a hundred and five, one oh five, one o five]
  - same: ["3,500", thirty five hundred, three thousand five hundred, "3500"]
  - same: ["1,500,000", 1.5 million, one and a half million]
  - same: ["2008", two thousand and eight, twenty oh eight, 2000 and eight]
  - same: ["2020", twenty twenty, two thousand twenty, 20-20]
  - same: ["007", double oh seven, zero zero seven]
  - same: [5.90%, five point nine percent, five point ninety per cent]
  - same: ["-0.3", minus point three, negative zero point three]
  - same: [3¾, three and three quarters, 3 3/4]
  - same: [24/7, twenty four seven]
  - same: [the 101st, the hundred and first, the one hundred first]
  - same: [the 90's, the nineties]
  - same: [5-10%, five to ten percent]
  - same: [5% to 10%, five to ten percent]
  - same: [version 1.2.3, version one dot two dot three]
  - same: [(555) 867-5309, five five five eight six seven five three oh nine]
  - same: [No. 5, number five, "#5"]
  - same: [Q3 FY20, q three f y twenty]
  - same: [COVID-19, covid nineteen]
  - same: [2x, two times, two x]
  - different: ["1.5", "15"]
  - different: ["1:30", "130"]
  - different: ["15", fifty]
  - different: [5 million, five billion]
  - different: [20%, twenty]
  # Money, dates, times and units
  - same: [$2.35, two dollars and thirty five cents, two thirty five, two point three five dollars]
  - same: [$20, twenty dollars, twenty bucks, twenty us dollars]
  - same: [$0.05, five cents, 5¢]
  - same: [£20m, twenty million pounds, £20 million]
  - same: [$10 to $10.75, ten dollars to ten dollars seventy five cents]
  - same: [CHF85, eighty five swiss francs, c h f eighty five]
  - same: [26 June 2015, the twenty sixth of june twenty fifteen, "June 26, 2015"]
  - same: ["2015-06-26", june twenty sixth two thousand fifteen]
  - same: [Oct. 15th, october fifteenth, october the fifteenth]
  - same: ["8:00 PM", eight o'clock p m, eight pm]
  - same: ["8:45", eight forty five, quarter to nine]
  - same: [12 sq mi, twelve square miles]
  - same: [20°C, twenty degrees celsius]
  - different: [35 mm, "35"]
  - different: [$1, one]
  # Words
  - same: [it's been, it has been]
  - same: [I'd go, I would go]
  - same: [John's left, John has left]
  - same: [the company 's plan, the company's plan]
  - same: ["'cause it rained", because it rained, cause it rained, cuz it rained]
  - same: [goin' home, going home]
  - same: [R&D, r and d]
  - same: [an IT firm, an i t firm]
  - same: [re-open, reopen, re open]
  - same: [CapEx, cap ex]
  - same: [the centre's licence, the center's license]
  - same: [ir.example.com/news, i r dot example dot com slash news]
  - same: ["left, err, early", left err early, left early]
  - same: ["[I was going to say that.] [Mm-hm.] [and then]", I was going to say that mm-hm and then]
  - same: ["go [Laughter.] [inaudible 00:01:02] [he laughs] [door slams] on", go on]
  - same: ["go [a [b] c] <unk> (laughter) on", go on]
  - different: [the dog's bowl, the dogs bowl]
  - different: [uh-huh, huh]
  - different: [Mm-hmm., Uh-uh.]
  - same: [mm-hmm, mhm, mm hmm]
  - same: [a 5 MM nodule, a five mm nodule, a five millimeter nodule]
  - same: [5 mg/day, five mg a day, five milligrams per day]
  - same: [1-800-555-1212, one eight hundred five five five one two one two, 1 800 555 1212]
  - same: [4111 1111 1111 1110, four one one one one one one one one one one one one one one zero]
  - same: ["5'6\"", five foot six, five feet six inches]
  - same: [June 5-7, june fifth to seventh]
  - same: [Type I diabetes, type one diabetes]
  - same: [Elizabeth II's reign, elizabeth the second's reign]
  - same: [Phase IIb, phase two b]
  - same: [">50%", greater than fifty percent]
  - same: [WWW.BBC.CO.UK, www.bbc.co.uk]
  - {text: "Visit St. Paul, No. 1, for a $5 B-movie", becomes: visit saint paul number one for a five dollars b movie}
  - different: [p < 0.05, p > 0.05]
  - different: [C++, C]
  - different: [give IV fluids, give four fluids]
  - different: [3/4/2020, 4/3/2020]
  - different: [20-5 mg, 25 mg]
  - different: ["1:30", 1/30]
  - different: [1/2 tablet, one two tablet]
  - different: ["at 5:00", at five hundred]
  - different: [the E.R. now, the now]
  - different: [Chile, chili]
  - different: [the prize, the price]

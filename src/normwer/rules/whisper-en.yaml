# Frozen: every fault here is one that published scores contain. See docs/whisper.md.
format: 2
name: whisper-en
description: Exactly OpenAI's EnglishTextNormalizer (openai-whisper 20250625), faults included.
idempotent: false
scoring: {readings: false}
steps:
  # These rules make the next step Python's plain lower(), which keeps this dot and composes no accents.
  - name: capitals
    type: rules
    rules:
      - {name: dotted i, match: '\u0130', write: "i\u0307", example: İzmir -> izmir}
      - {name: accent kept apart, match: '\p{Mn}(?<=[\p{Lu}\p{Lt}].)', write: "\u034f{0}", example: "E\u0301cole -> ecole"}

  - name: lowercase

  # One step, because the gap that a removal leaves decides between "he has been" and "he is been".
  - name: phrases
    type: rules
    in_turn: true
    parts:
      # Unlike \b, these take a combining accent for the edge of a word.
      start: (?<![\p{L}\p{N}_])
      end: (?![\p{L}\p{N}_])
    rules:
      # (*SKIP) keeps a line of unclosed brackets from taking quadratic time.
      - name: note
        match: '[<\[][^>\]\n]*+(*SKIP)[>\]]'
        write: ""
        example: "a [long pause] b -> a b"
      - name: aside
        match: '\([^)\n]++(*SKIP)\)'
        write: ""
        example: "a (so to say) b -> a b"
      - {name: filler, match: '{start}(?:uh|um|mmm?|hmm|mhm){end}', write: "", example: um yes -> yes}
      - name: space before apostrophe
        match: "(?<! ) +'"
        write: "'"
        example: he 's here -> he is here
      - {name: won't, match: "{start}won't{end}", write: will not, example: won't -> will not}
      - {name: can't, match: "{start}can't{end}", write: can not, example: can't -> can not}
      - {name: let's, match: "{start}let's{end}", write: let us, example: let's -> let us}
      - {name: ain't, match: "{start}ain't{end}", write: aint, example: ain't -> aint}
      - {name: y'all, match: "{start}y'all{end}", write: you all, example: y'all -> you all}
      - {name: wanna, match: "{start}wanna{end}", write: want to, example: wanna -> want to}
      - {name: gotta, match: "{start}gotta{end}", write: got to, example: gotta -> got to}
      - {name: gonna, match: "{start}gonna{end}", write: going to, example: gonna -> going to}
      - {name: i'ma, match: "{start}i['m]ma{end}", write: i am going to, example: imma go -> i am going to go}
      - {name: woulda, match: "{start}(w|c|sh)oulda{end}", write: "{1}ould have", example: coulda -> could have}
      - {name: ma'am, match: "{start}ma'am{end}", write: madam, example: ma'am -> madam}
      - name: had
        match: "'d (been|gone|done){end}"
        write: ' had {1}'
        example: he'd been -> he had been
      - name: has
        match: "'s (been|gone|got){end}"
        write: ' has {1}'
        example: he's got -> he has got

  - name: titles
    type: lookup
    tokens: alphanumeric
    # The space parts a title from what follows it.
    words:
      ald: "alderman "
      assoc: "associate "
      asst: "assistant "
      capt: "captain "
      col: "colonel "
      dr: "doctor "
      esq: "esquire "
      gen: "general "
      gov: "governor "
      hon: "honorable "
      jr: "junior "
      lt: "lieutenant "
      mr: "mister "
      mrs: "missus "
      pres: "president "
      prof: "professor "
      rep: "representative "
      rev: "reverend "
      sen: "senator "
      sr: "senior "
      st: "saint "

  - name: contractions
    type: rules
    in_turn: true
    parts:
      end: (?![\p{L}\p{N}_])
    rules:
      - {name: n't, match: "n't{end}", write: " not", example: isn't -> is not}
      - {name: "'re", match: "'re{end}", write: " are", example: we're -> we are}
      - {name: "'s", match: "'s{end}", write: " is", example: it's -> it is}
      - {name: "'d", match: "'d{end}", write: " would", example: i'd -> i would}
      - {name: "'ll", match: "'ll{end}", write: " will", example: we'll -> we will}
      - {name: "'t", match: "'t{end}", write: " not", example: "'t was -> not was"}
      - {name: "'ve", match: "'ve{end}", write: " have", example: we've -> we have}
      - {name: "'m", match: "'m{end}", write: " am", example: i'm -> i am}

  # A match uses up the character after it, so "1,2,3" keeps its second comma and "..." its second dot.
  - name: separators
    type: rules
    rules:
      - {name: comma in a number, match: '(\d),(\d)', write: '{1}{2}', example: "2,000 -> 2000"}
      - {name: full stop, match: '\.(?![0-9])(\.?)', write: ' {1}', example: u.s. -> u s}

  - name: unicode
    form: NFKD
    characters: {æ: ae, Æ: AE, œ: oe, ø: o, ß: ss, đð: d, þ: th, ł: l}

  - name: symbols
    type: categories
    categories: {Mn: "", M: " ", P: " ", S: " "}
    keep: .%$¢€£

  - name: halves
    type: rules
    parts:
      half: (?<![\p{L}\p{N}_])and a half(?![\p{L}\p{N}_])
      number: "o|oh|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve\
        |(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty\
        |hundred|thousand|(?:m|b|tr|quadr|quint|sext|sept|oct|non|dec)illion"
    rules:
      - name: half of nothing
        match: '{half}(?<=(?:^|{half}) ?and a half)'
        write: " "
        example: and a half -> 
      - name: half of a number
        match: '{half}(?<=(?<!\S){number} and a half)'
        write: " point five "
        example: two and a half -> 2.5
      - name: other half
        match: '{half}'
        write: " and a half "
        example: a day and a half -> a day and a half

  - name: numerals
    type: rules
    in_turn: true
    parts:
      ending: (?:st|nd|rd|th|s)(?![\p{L}\p{N}_])
    rules:
      - {name: letter before digit, match: '([a-z])([0-9])', write: '{1} {2}', example: q3 -> q 3}
      - {name: digit before letter, match: '([0-9])(?!{ending})([a-z])', write: '{1} {2}', example: 3d -> 3 d}
      - name: digit before ending
        match: '([0-9]) (?={ending})'
        write: '{1}'
        example: 3 rd -> 3rd

  - name: numbers
    type: digits
    whisper_faults: true
    numbers: {
      zero: 0, oh: 0, o: 0, zeroth: 0th,
      one: 1, ones: 1s, first: 1st,
      two: 2, twos: 2s, second: 2nd,
      three: 3, threes: 3s, third: 3rd,
      four: 4, fours: 4s, fourth: 4th,
      five: 5, fives: 5s, fifth: 5th,
      six: 6, sixes: 6s, sixth: 6th,
      seven: 7, sevens: 7s, seventh: 7th,
      eight: 8, eights: 8s, eighth: 8th,
      nine: 9, nines: 9s, nineth: 9th,
      ten: 10, tens: 10s, tenth: 10th,
      eleven: 11, elevens: 11s, eleventh: 11th,
      twelve: 12, twelves: 12s, twelfth: 12th,
      thirteen: 13, thirteens: 13s, thirteenth: 13th,
      fourteen: 14, fourteens: 14s, fourteenth: 14th,
      fifteen: 15, fifteens: 15s, fifteenth: 15th,
      sixteen: 16, sixteens: 16s, sixteenth: 16th,
      seventeen: 17, seventeens: 17s, seventeenth: 17th,
      eighteen: 18, eighteens: 18s, eighteenth: 18th,
      nineteen: 19, nineteens: 19s, nineteenth: 19th,
      twenty: 20, twenties: 20s, twentieth: 20th,
      thirty: 30, thirties: 30s, thirtieth: 30th,
      forty: 40, forties: 40s, fortieth: 40th,
      fifty: 50, fifties: 50s, fiftieth: 50th,
      sixty: 60, sixties: 60s, sixtieth: 60th,
      seventy: 70, seventies: 70s, seventieth: 70th,
      eighty: 80, eighties: 80s, eightieth: 80th,
      ninety: 90, nineties: 90s, ninetieth: 90th,
      hundred: 100, hundreds: 100s, hundredth: 100th,
      thousand: 1000, thousands: 1000s, thousandth: 1000th,
      million: 1000000, millions: 1000000s, millionth: 1000000th,
      billion: 1000000000, billions: 1000000000s, billionth: 1000000000th,
      trillion: 1000000000000, trillions: 1000000000000s, trillionth: 1000000000000th,
      quadrillion: 1000000000000000, quadrillions: 1000000000000000s, quadrillionth: 1000000000000000th,
      quintillion: 1000000000000000000,
      quintillions: 1000000000000000000s,
      quintillionth: 1000000000000000000th,
      sextillion: 1000000000000000000000,
      sextillions: 1000000000000000000000s,
      sextillionth: 1000000000000000000000th,
      septillion: 1000000000000000000000000,
      septillions: 1000000000000000000000000s,
      septillionth: 1000000000000000000000000th,
      octillion: 1000000000000000000000000000,
      octillions: 1000000000000000000000000000s,
      octillionth: 1000000000000000000000000000th,
      nonillion: 1000000000000000000000000000000,
      nonillions: 1000000000000000000000000000000s,
      nonillionth: 1000000000000000000000000000000th,
      decillion: 1000000000000000000000000000000000,
      decillions: 1000000000000000000000000000000000s,
      decillionth: 1000000000000000000000000000000000th,
    }
    signs: {minus: "-", negative: "-", plus: +, positive: +}
    currencies: {dollar: $, dollars: $, cent: ¢, cents: ¢, euro: €, euros: €, pound: £, pounds: £}
    suffixes: {percent: "%", per cent: "%"}
    repeats: {double: 2, triple: 3}
    points: [point]
    joiners: [and]

  - name: amounts
    type: rules
    in_turn: true
    parts:
      start: (?<![\p{L}\p{N}_])
      end: (?![\p{L}\p{N}_])
    rules:
      - name: under ten cents
        match: '([$€£][0-9]+) (?:and )?¢([0-9]){end}'
        write: '{1}.0{2}'
        # Alone, the words of an amount are not yet joined.
        example: two dollars and five cents -> $2.05
      - {name: cents, match: '([$€£][0-9]+) (?:and )?¢([0-9]{2}){end}', write: '{1}.{2}', example: two dollars and fifty cents -> $2.50}
      # Any character passes for the point.
      - {name: cents alone, match: '[$€£]0.(?|0([0-9])|([0-9]{1,2})){end}', write: '¢{1}', example: $0.50 -> ¢50}
      - {name: one, match: '{start}1(?=s?{end})', write: one, example: 1 -> one}

  - name: spellings
    type: lookup
    files: [whisper/spellings.tsv]

  - name: leftovers
    type: rules
    in_turn: true
    rules:
      # These got past the filler rule under an accent, or beside a digit or underscore.
      - {name: late filler, match: '(?<!\S)m[hm]m(?!\S)', write: hmm, example: mhm_ -> hmm}
      - {name: margin, match: '^ (?=%)', write: "", example: "-% -> %"}
      # A symbol with no number goes, unless it has no neighbour at all on that side.
      - name: symbol before no digit
        match: '[.$¢€£](?! $)([^0-9\n])'
        write: ' {1}'
        example: $ off -> off
      - {name: percent after no digit, match: '([^0-9\n])%', write: '{1} ', example: a% b -> a b}

examples:
  - {text: "Mr. Smith won't pay [noise] twenty-five dollars.", becomes: mister smith will not pay $25}
  - {text: two and a half million, becomes: "2500000"}
  - {text: the colour of the café, becomes: the color of the cafe}
  - {text: "John's second point", becomes: john is 2nd point}
  - {text: "1.5", becomes: one.5}
  - {text: oh well, becomes: 0 well}
  - {text: "he's uh been", becomes: he is been}
  - same: [five per cent, 5%]
  - same: [five dollars and one cent, $5.01]
  - same: ["-5", "5"]
  - different: [ninth, 9th]

format: 2
name: en
description: English, with numbers, contractions, fillers, spelling and abbreviations.
depth: full
extends: en/spoken.yaml

scoring:
  function_words: [a, an, the, this, that, these, those, i, you, he, she, it, we, they, me, him, her, us, them, my,
    your, his, its, our, their, am, is, are, was, were, be, been, being, have, has, had, do, does, did, will, would,
    shall, should, can, could, may, might, must, of, to, in, on, at, by, for, with, from, as, into, about, and, or,
    but, so, if, then, than, there, which, who, what]
  joins: true
  apart: [
    # Function words: "a part" is not "apart". en/compounds.tsv lists the joins of them that are the same words.
    a, an, the, this, that, i, you, he, she, it, we, me, him, her, us, them, my, your, his, our, am, is, are, was, be,
    do, can, may, no, not, any, some, every, all, here, there, now, what, who, how, to, of, in, at, for, with, as,
    and, or, but, so, if, less, one, ten, on,
    # With their endings: "re-signed" is not "resigned".
    cap able, car go, car pet, co op, down right, green house, leg end, man age, man date, off ice, over time,
    per use, re bound, re collect, re cord, re count, re cover, re creat, re form, re fus, re lease, re mark, re pair,
    re press, re prov, re sent, re serv, re sign, re solv, re sort, re tir, re treat, rest rain, star key, un ioniz,
    up on]

steps:
  - name: acronyms
    type: rules
    before: punctuation
    rules:
      - name: dots that stay
        match: &whole_dotted '(?<![\w.]){dotted}(?!\.?\w)'
        say: []
        example: the E.R. -> the e.r
      - name: dots
        match: '(?<=(?<![\p{L}''])\p{L})\.(?=\p{L}(?!\p{L})|''s\b)'
        write: ""
        example: the U.S. -> the us
    tables:
      # Without their dots, these would be taken for fillers or short forms.
      dotted: &dotted [a.d.m, a.h, c.p.l, d.r, d.r.s, e.h, e.r, e.r.m, e.r.r, h.m, i.m, j.r, l.t, m.m, m.r, m.r.s, m.t, p.c.t,
        r.d, s.r, s.t, t.i.l, u.h, u.m]

  - name: punctuation
    rules:
      - {name: dots that stay, match: *whole_dotted, say: [], example: "e.r, then -> e.r then"}
    tables:
      dotted: *dotted

  - name: joins
    type: rules
    before: lowercase
    rules:
      # A function word joins nothing when scored, but a hyphen or a capital shows that it is part of one word.
      - name: hyphen
        match: '(?<![\p{L}''-])(?:(?P<a>(?i:{little}))-(?P<b>\p{L}{3,})|(?P<a>\p{L}{3,})-(?P<b>(?i:{little})))(?![\p{L}''-])'
        say: ["{a} {b}", "{a}{b}"]
        written: false
        example: trade-in -> trade in
      - name: inner capital
        match: '(?<![\p{L}''])(?P<a>i|[Mm]y|[Ii]n|[Yy]ou|[Ww]e)(?P<b>\p{Lu}\p{Ll}+)(?![\p{L}''])'
        say: ["{0}", "{a} {b}"]
        written: false
        example: MyChart -> mychart
      - name: dropped g
        match: '(?<![\p{L}''])(?P<a>\p{L}{2,}(?i:in))''(?!\w)'
        say: ["{a}g", "{a}"]
        written: false
        example: goin' -> going
    tables:
      little: [a, all, any, be, do, for, i, in, it, me, my, "no", "on", to, we, you]

  - name: letter names
    type: rules
    parts:
      alone: (?![\w'.])
      letter: (?<![\w'.])(?![aio])[a-z](?![\w'.])
    rules:
      - name: zed
        words: [zed, zee]
        write: z
        example: x y zed -> xyz
      - name: repeated letter
        match: '\b(?P<n>{times}) (?P<l>(?![aio])[a-z]){alone}'
        say: &repeated [{when: {n: double}, say: "{l} {l}", only: true}, "{l} {l} {l}"]
        written: false
        example: a double n a -> anna
      # These letters are words too: "double a recipe".
      - name: repeated word after a letter
        match: '\b(?P<n>{times}) (?P<l>[aio]){alone}'
        preceded_by: ["{letter} "]
        say: *repeated
        written: false
        example: b double o k -> book
      - name: repeated word
        match: '\b(?P<n>{times}) (?P<l>a){alone}'
        say: ["{0}", {when: {n: double}, say: aa, only: true}, aaa]
        written: false
        example: triple a -> triple a
      - name: letter twice after a digit
        words: [a a]
        preceded_by: ["{digit} "]
        say: ["{0}", aa]
        written: false
        example: two a a -> two a a
    tables:
      digit: [one, two, three, four, five, six, seven, eight, nine]
      times: [double, triple, treble]

  - name: letters
    words: [a, i, o]
    suffixes: ["'s"]
    never: [ii, iii, ive, hmm, mmm]
    dotted: *dotted
    pairs: [am, im, iv, iq, ip, iu, va, pa]

  - name: words
    type: replace
    suffixes: ["'s"]
    files: [en/abbreviations.tsv, en/variants.tsv]

  - name: spelling
    type: replace
    suffixes: ["'s"]
    files: en/spelling.tsv

  # By stems, for the words that no list has.
  - name: spelling by stem
    type: rules
    rules:
      - name: stem
        match: "{stem}"
        write: "{0:stem}"
        example: haemosiderin -> hemosiderin
      - name: opening
        match: '\b{opening}'
        write: "{0:opening}"
        example: gynaecomastic -> gynecomastic
      - name: ization
        match: '(?<=\w{4})(?<!improv)isation(?=s?\b)'
        write: ization
        example: heparinisation -> heparinization
      # Converters to US spelling change these too, though they end in -ise everywhere.
      - name: ise
        match: '\b(?P<stem>{ends_in_ise})iz(?=e|ing)'
        write: "{stem}is"
        example: advertizing -> advertising
    tables:
      stem: {haem: hem, aemi: emi, paed: ped, rrhoe: rrhe, pnoe: pne, aesthes: esthes, sulph: sulf, ooesoph: oesoph,
        ooedem: oedem}
      ends_in_ise: [advert, chast, compr, comprom, enterpr, exerc, franch, improv, merchand, superv, surpr, telev]
      opening: {anaesth: anesth, aetio: etio, caec: cec, caesarea: cesarea, coeli: celi, faec: fec, foet: fet, gynae: gyne,
        leuco: leuko, leucaem: leukem, lymphoedem: lymphedem, melaen: melen, myxoedem: myxedem, naev: nev, oedem: edem,
        oesoph: esoph, oestr: estr, palaeo: paleo, papilloedem: papilledem}

  - name: compounds
    type: replace
    suffixes: ["'s"]
    files: en/compounds.tsv

  # Such a prefix is no word, so "multi year" misheard as "multiyears" is one error.
  - name: prefixes
    type: rules
    rules:
      - name: prefix
        match: '(?<![\w''])(?P<a>{prefix}) (?P<b>\p{L}{3,})(?![\w''])'
        say: ["{0}", "{a}{b}"]
        written: false
        example: multi year -> multi year
    tables:
      prefix: [aero, anti, cyber, electro, geo, hydro, hyper, hypo, immuno, intra, multi, nano, neuro, pseudo, semi, tele]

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
  - different: [He's a vet, He has a vet]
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

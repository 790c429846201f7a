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
               (?! [\w-] | [ ](?:all[ ]|both[ ])? (?:clear|chuckle|laugh|cough|sigh|speak|sing|sniff|groan|gasp)s?\b ) .*
      | (?!a$) (?: (?: no | nope | nah | ok | right | alright | sure | well | exactly | wow | uh | um | mm
                     | hm | hmm | mhm | huh | a | an | the | that | this | and | or | so | then
                     | like | not | is | are | of | to | in | on | at | for | with | there | all )
                   \b [ ,-]* )+
      | (?: (?: one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | \w+teen | hundred
              | (?:twen|thir|for|fif|six|seven|eigh|nine)ty | thousand ) \b [ ,-]* ){2,} (?: [ ]? \p{L} \b \.? )*
    tight_pairs: ["<>", "{}"]
    spoken_pairs: ["()"]
    # A sound is named last, or what someone does is named first or last. Little words show a part of a sentence.
    events: |-
      (?xi) (?! (?: a | an | the | and | or | not | no | with | without | like | as | of | in | on | for | to | by | from
                  | such | some | all | any | this | that | his | her | their | its | if | when | while | than
                  | mostly | mainly | especially | including | except | even | also | only | e\.g | i\.e ) \b
              | .* \b (?: is | are | not ) \b )
      (?: (?: .* [ ] )? (?: music | applause | noises? | laughter | static | chatter | silence | pause | crosstalk
                         | inaudible | unintelligible | indistinct(?:ly)? | footsteps | thunder | beep | ringtone
                         | (?: dial | busy | ring ) [ ] (?: tone | signal ) )
          (?: [ ] (?: play | continue | fade | stop | start | end | swell | resume )s? (?:[ ](?:in|out|\w+ly))? | [ ]playing | [ ]fading )?
        | (?: .* [ ] )?
          (?: (?: laugh | cough | sigh | gasp | groan | grunt | moan | sniff | snort | scoff | yawn | cheer | applaud | ring
                | beep | honk | bark | knock | creak | slam | scream | whisper | mutter | murmur | chirp | thud | sob | clap
                | click )
              (?: s | [bmdp]?ing )
            | (?: chuckl | giggl | sneez | sniffl | mumbl | rustl | inhal | exhal | chim | rumbl | whistl | wheez ) (?:es|ing)
            | buzz(?:es|ing) | cries | crying | breathing | chattering | typing
            | (?: door | gate ) s? [ ] (?: open(?:s|ing)? | clos(?:es?|ing) | shuts? )
            | (?: audience | crowd | all | both | people ) [ ] (?: laugh | cheer | applaud | gasp )
            | (?: clears | clearing ) [ ] (?: \w+ [ ] )? throat | throat [ ] (?: clears | clearing )
            | (?: speaks | speaking ) [ ] (?: in [ ] )? (?: (?: a [ ] )? foreign [ ] language
                                                             | (?-i: \p{Lu} \p{Ll}+ (?: ish | ese | an | ic | ch ) ) ) )
          (?: [ ] (?: \w+ly | again | in [ ] (?:the[ ])? (?:background|distance) | (?:on|at) [ ] (?:the[ ])? door ) )? )
      (?: [ ] [\d:]+ | [.!] )?
    notes: [applause, background noise, breath, chuckles, clears throat, cough, coughing, coughs, crosstalk,
      inaudible, indistinct, laugh, laughing, laughs, laughter, music, no audio, noise, phone rings, sighs, silence,
      unintelligible]
    unclear: [inaudible, unintelligible, indistinct, crosstalk, unk, foreign]

  - name: capitals
    after: brackets
    # The keys of `dotted` and `short_form` in `context`, less the fillers that are too frequent to look around.
    words: [adm, cpl, dr, drs, eh, er, erm, err, hm, im, jr, lt, mm, mr, mrs, mt, pct, rd, sr, st, til,
      ak, ala, apr, apt, ar, az, ca, cir, co, col, cos, ct, dc, dec, fl, ft, ga, hr, hrs, ia, il, ind, ks, ky, ln,
      md, mn, mo, ms, nc, nd, nh, nj, nm, nov, nv, ny, oct, pa, pl, pt, rev, ri, rm, rt, sc, sd, sen, sq, ste, ter, tn,
      tx, ut, va, vt, wa, wi, wv, wy]

  - name: addresses
    type: rules
    after: capitals
    parts:
      # Not a capitalized word, which starts a sentence after a missing space.
      domain: '(?!\p{Lu}\p{Ll})(?i:com|org|net|edu|gov|mil|info|biz|io|ai|co|uk|de|fr|eu|ca|au|tv|html?|php|pdf)\b'
    rules:
      - name: scheme
        entity: address
        match: '(?<=\w)://(?=\w)'
        say: [colon slash slash, colon forward slash forward slash, colon double slash, slash slash, ""]
        example: http://a.org -> http colon slash slash a dot org
      - name: address
        entity: address
        match: '(?<=\w[:/]{0,2})(?P<m>{mark})(?=[\w/])(?:(?<=(?:\.{domain}|:/|(?i:www)|\w@\p{L})\S{0,200})|(?<=\.)(?={domain})|(?=\S{0,200}(?:\.{domain}|@[\w-]{1,63}\.\p{L})))'
        say: "{m:mark}"
        example: example.com/news -> example dot com slash news
    tables:
      mark: {.: dot, /: [slash, forward slash], ":": [colon, ""], "@": at, "-": [dash, hyphen, ""], _: underscore}

  # Before `numbers`, since digits are evidence here.
  - name: codes in capitals
    type: rules
    after: addresses
    parts:
      start: (?<![\w'&.-])
      end: (?![\w'&-]|\.\w)
      name: &name '(?<![\w''])(?!{opener}\b){capitalized}'
      postcode: '\d[A-Z]? ?\d'
      zip: '\d{5}(?!\d)'
      grade: 'AAA|AA|BBB|BB|CCC|CC|AB|RhD|Rh|RH|HER-?2|ER|PR|HR|CD\d{1,3}|BRCA[12]?|HIV|HPV|EGFR|ALK'
    rules:
      - name: title in capitals
        match: "{start}(?P<t>{title})\\b"
        followed_by: [" {capitalized}", ". {capitalized}"]
        write: "{t:title}"
        example: see MR Smith -> see mister smith
      - name: capitals after a name
        match: "\\b(?P<t>{after_name}){end}"
        preceded_by: ["{name} "]
        write: "{t:after_name}"
        example: on Elm ST -> on elm street
      - name: filler that starts a code
        match: '{start}{filler}(?=-?\d)'
        write: "{0:filler}"
        example: a UH-60 -> a u.h sixty
      - name: filler that may start a code
        match: '{start}(?:(?P<w>(?i:{filler}))-?(?=\d)|(?P<w>{filler})(?= \d))'
        say: ["{w}", "{w:filler}"]
        written: false
        example: a uh-60 -> a sixty
      - name: degree after a name
        words: [MD, PA, MS, MA]
        preceded_by: ["{name} {name}, "]
        not_preceded_by: ["{before_place} {name} {name}, ", ", {name} {name}, "]
        not_followed_by: [" {zip}"]
        say: []
        example: Ann Lee, MD -> ann lee md
      - name: state after a place
        kind: state
        match: "(?P<s>{state}){end}"
        preceded_by: ["{name}, ", "{city} "]
        say: &state ["{s}", "{s:state}"]
        written: false
        example: Albany, NY -> albany ny
      - name: state before a ZIP code
        kind: state
        match: "{start}(?P<s>{state})"
        followed_by: [" {zip}", ", {zip}"]
        say: *state
        written: false
        example: at TX 00501 -> at tx zero zero five zero one
      - name: state that spells a word
        kind: state
        # To look at the neighbours of every "in" would be slow, so the place must be a known one.
        match: "(?P<s>IN|OR|ME|OK|OH|HI){end}"
        preceded_by: ["{city}, ", "{city} "]
        say: ["{s}", "{s:word_state}"]
        written: false
        example: Salem, OR -> salem or
      - name: end of a postcode
        match: '(?<=\d)(?:AH|UH)\b'
        preceded_by: ["{postcode}"]
        write: " {0:postcode_end}"
        example: N1 3AH -> n one three a.h
      - name: compass point
        match: "(?P<p>{compass})(?:\\.(?!\\w)|{end})"
        preceded_by: ["{digits} ", "{before_compass} ", "{before_compass}. "]
        say: &compass ["{p}", "{p:compass}"]
        written: false
        example: 9 N. Elm Road -> nine n elm road
      - name: compass point before a street
        kind: compass point
        # As a context, the letter is not the rule's trigger. Every "it's" would wake it.
        match: '{start}(?P<p>\p{L}+)(?<=\b(?i:{compass}))\.?(?= \w+ (?i:{street}){end})'
        say: *compass
        written: false
        example: at W 42nd St -> at w forty second street
      - name: quadrant after a street
        kind: compass point
        match: "(?P<p>nw|ne|sw|se){end}"
        preceded_by: ["{street} ", "{street}. "]
        say: *compass
        written: false
        example: 5 elm st nw -> five elm street nw
      - name: minus after a grade
        kind: minus
        match: '(?<={start}{grade})-(?![\w-])'
        # Not "ER- and PR-positive".
        not_followed_by: [" and {grade}-{word}", " or {grade}-{word}"]
        say: &minus (minus|negative)
        example: rated BBB- -> rated bbb minus
      - name: minus after a letter
        kind: minus
        match: '(?<={start}{letter})-(?![\w-])'
        preceded_by: ["{before_grade} {letter}"]
        # Not "A- a thing", nor "B- and T-cells".
        not_followed_by: [" {letter}", " and {letter}-{word}", " and T-"]
        say: *minus
        example: type O- -> type o minus
      - name: minus before a noun
        kind: minus
        match: "(?<={start}{letter})-"
        followed_by: [" {after_grade}"]
        say: *minus
        example: O- blood -> o minus blood
      - name: clipped okay
        match: 'K(?=[.,](?!\w))'
        preceded_by: [". ", "? ", "! "]
        say: (k|okay)
        written: false
        example: Yes. K, good -> yes k good
    tables:
      # These have a capital because they start a sentence.
      opener: &opener [A, An, The, This, That, My, Your, His, Her, Our, Their, And, But, Or, So, If, When, Then, Now, Well,
        Yes, Yeah, No, Okay, Oh, Uh, Um, Hi, Hello, Dear, Thanks, Sorry, Please, Morning, Today, Yesterday, Tomorrow, Also,
        Call, Ask, See, Tell, Meet, Visit, Contact, Page, Is, Was, Has, Did, Does, Can, Will, To, In, At, On, For, From, With,
        By, Near, However, You, Family, Eye, Skin, Heart]
      title: {MR: mr, MRS: mrs, MS: ms, DR: dr, ST: st, LT: lt, MT: mt, FT: ft, REV: rev, SEN: sen, COL: col}
      filler: {AH: A.H, UH: U.H, UM: U.M}
      after_name: {ST: st, DR: dr, RD: rd, LN: ln, JR: jr, SR: sr}
      state: {AL: alabama, AK: alaska, AZ: arizona, AR: arkansas, CA: california, CO: colorado, CT: connecticut,
        DE: delaware, DC: district of columbia, FL: florida, GA: georgia, ID: idaho, IL: illinois, IA: iowa, KS: kansas,
        KY: kentucky, LA: louisiana, MD: maryland, MA: massachusetts, MI: michigan, MN: minnesota, MS: mississippi,
        MO: missouri, MT: montana, NE: nebraska, NV: nevada, NH: new hampshire, NJ: new jersey, NM: new mexico,
        NY: new york, NC: north carolina, ND: north dakota, PA: pennsylvania, PR: puerto rico, RI: rhode island,
        SC: south carolina, SD: south dakota, TN: tennessee, TX: texas, UT: utah, VT: vermont, VA: virginia,
        WA: washington, WV: west virginia, WI: wisconsin, WY: wyoming}
      word_state: {IN: indiana, OR: oregon, ME: maine, OK: oklahoma, OH: ohio, HI: hawaii}
      city: [akron, albany, ashland, atlanta, augusta, austin, baltimore, bangor, beaverton, bend, bloomington, boston,
        canton, carmel, chicago, cincinnati, cleveland, columbus, corvallis, dallas, dayton, denver, edmond, eugene,
        evansville, gary, hillsboro, hilo, honolulu, houston, indianapolis, kailua, lafayette, lawton, lewiston, medford,
        miami, muncie, norman, oklahoma city, philadelphia, portland, richmond, salem, seattle, springfield, stillwater,
        toledo, tulsa, wayne, youngstown]
      compass: {N: north, S: south, E: east, W: west, NE: [northeast, north east], NW: [northwest, north west],
        SE: [southeast, south east], SW: [southwest, south west]}
      postcode_end: {AH: A.H, UH: U.H}
      street: [street, st, avenue, ave, road, rd, boulevard, blvd]
      before_place: [in, near, to, from, of]
      before_compass: ["on", onto, street, st, avenue, ave, road, rd, boulevard, blvd, drive]
      before_grade: [a, an, type, group, grade, blood, rated, rating, is, are, am, "i'm", "he's", "she's", "it's", was, got,
        of, to, from, at]
      letter: [A, B, C, D, O]
      after_grade: [blood, donor, donors, rating, rated, grade, average, student]

  - name: fragments
    after: codes in capitals
    unless_before: [and, or, to]
    words: [a, i, am, an, as, at, be, by, do, go, he, hi, if, in, is, it, me, my, no, of, oh, ok, on, or, so, to, up, us, we,
      act, add, age, ago, air, all, and, any, are, arm, ask, bad, bed, big, bit, box, boy, but, buy, can, car, cut, dad, day,
      did, dog, due, ear, eat, end, eye, far, fee, few, fit, fix, for, gas, get, got, guy, had, has, her, hey, him, hip, his,
      hit, hot, how, its, job, key, law, leg, let, lot, low, man, may, men, met, mom, mum, net, new, nor, not, now, off, oil,
      old, one, our, out, own, pay, per, put, ran, raw, red, run, sat, saw, say, see, set, she, sir, sit, six, son, tax, ten,
      the, too, top, try, two, use, war, was, way, who, why, win, won, yes, yet, you,
      uh, um, er, ah, eh, mm, that, then, than, some, what, with, over, post]
    prefixes: [co, ex, re, bio, mid, non, pre, pro, sub, anti]

  - name: context
    type: rules
    after: numbers
    language: en
    parts:
      start: (?<![\w'])
      end: (?![\w'-])
      hyphen: -(?=\S)
      name: *name
      # Nor beside a sign that stays in the output, from which readings would part it on a second pass.
      bare_start: (?<![\w'\p{N}\p{Sc}\p{Co}\p{Cn}-])
      bare_end: (?![\w'\p{N}\p{Sc}\p{Co}\p{Cn}-])
      regular_past: '[a-z]{2,}ed\b'
      frequent: AH|UH|UM
      initial: '\b(?![AI])[A-Z]'
      ordinal: '(?:first|second|third|{count}th|fifth|eighth|ninth|twelfth|\w+(?:teenth|tieth))'
      numeral: '{roman_numeral}(?!\w|''(?!s\b))'
      any_numeral: '(?=(?i:[LIVX][LIVX]))(?i:(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3}))(?=[abcABC]?(?![\w'']))'
    rules:
      - name: unit
        # After no amount, it is a filler.
        match: '(?i:mm)(?![\w-])'
        preceded_by: ["{count} ", "{count}{hyphen}", "{larger_count} ", "{larger_count}{hyphen}", "{before_unit} "]
        say: &millimeters (millimeters|millimeter)
        example: five mm -> five millimeters
      - name: unit before a size
        kind: unit
        match: "{start}mm"
        followed_by: [" {size}"]
        say: *millimeters
        example: mm wide -> millimeters wide
      - name: acronym
        # Later steps would take the bare letters for a filler or a short form.
        match: '-?{start}(?![A-Z]?[a-z]|{frequent})(?P<w>(?i:{dotted}))(?P<s>''s)?(?![\w'']|-(?:HM|MM|HU|UH|OH|HA))-?'
        write: " {w:dotted}{s} "
        example: in the ER -> in the e.r
      # To look around each of these would be slow, so they are acronyms only where a name mostly stands.
      - name: acronym that spells a frequent filler
        match: '(?<=\b(?:{before_name}|The|At) )(?P<w>{frequent})(?![\w''-])'
        write: "{w:dotted}"
        example: at UM today -> at u.m today
      - name: frequent filler in lower case
        match: '(?<=\b{before_name} )(?P<w>ah|uh|um)(?!\S)'
        say: ["{w}", "{w:dotted}"]
        written: false
        example: at um noon -> at noon
      - name: acronym in lower case
        match: "{start}(?P<w>er)"
        followed_by: [" {after_er}"]
        write: "{w:dotted}"
        example: an er visit -> an e.r visit
      - name: plural of an acronym
        match: '{start}(?!{numeral})(?P<w>\p{Lu}{2,})s(?![\w''])'
        say: &plural ["{0}", "{w}(s|'s)"]
        written: false
        example: KPIs -> kpis
      - name: plural of an acronym with an apostrophe
        match: '{start}(?!{numeral})(?P<w>\p{Lu}{2,})''s(?![\w''])'
        # Before other words it is an owner.
        followed_by: [".", ",", "?", " {after_plural}", " {regular_past}"]
        say: *plural
        written: false
        example: KPI's are -> kpi's are
      - name: numeral of a ruler
        kind: roman
        entity: number
        match: "(?P<n>{numeral})(?P<s>'s)?"
        preceded_by: ["{ruler} "]
        say: ["(the|) {n:roman:ordinal}{s}", "{n:roman:cardinal}{s}", "{0}"]
        example: Henry VIII -> henry the eighth
      - name: numeral of a part
        kind: roman
        entity: number
        match: "{any_numeral}"
        preceded_by: ["{counted} ", "{counted}. "]
        say: &number ["{0:roman:cardinal}", "(the|) {0:roman:ordinal}", "{0}", "{0:each.roman_letter}"]
        example: Chapter IV -> chapter four
      - name: numeral that is no word
        kind: roman
        entity: number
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
        not_preceded_by: ["{name} ", "{ordinal} ", "{initial} "]
        say: saint
        example: St. Ives -> saint ives
      - name: saint before a saint's name
        kind: st
        match: '{start}(?i:st)\.?'
        followed_by: [" {saint}", " {saint}s"]
        say: (saint|street)
        example: st paul -> saint paul
      - name: street after a name
        kind: st
        match: '(?i:st){end}\.?+'
        preceded_by: ["{name} ", "{ordinal} "]
        not_followed_by: [" {name}"]
        say: street
        example: Main St. and on -> main street and on
      - name: street
        kind: st
        match: "{start}(?i:st){end}"
        say: (street|saint|s.t)
        example: elm st -> elm street
      - name: drive
        kind: dr
        match: '(?i:dr){end}\.?+'
        preceded_by: ["{name} "]
        not_followed_by: [" {name}"]
        say: drive
        example: Elm Dr. -> elm drive
      - name: doctor before a name
        kind: dr
        match: '{start}(?i:dr)\.?'
        followed_by: [" {capitalized}"]
        not_preceded_by: ["{name} "]
        say: doctor
        example: Dr. Lee -> doctor lee
      - name: doctor
        kind: dr
        match: "{start}(?i:dr){end}"
        say: (doctor|drive|d.r)
        example: dr lee -> doctor lee
      - name: filler or unit
        match: "{bare_start}mm{bare_end}"
        not_followed_by: [" hmm", " hm"]
        say: (mm|m.m|millimeters|millimeter)
        written: false
        example: so mm yes -> so yes
      - name: letters in lower case
        # Not uh, um and ah, which are too frequent: readings take time.
        match: "{bare_start}(?!uh|um|ah|mm)(?P<w>{dotted}){bare_end}"
        say: ["{w}", "{w:dotted}"]
        written: false
        example: so er yes -> so yes
      - name: short form
        # In capitals, it is an acronym.
        match: "{bare_start}(?<!\\.)(?![A-Z][A-Z])(?P<w>(?i:{short_form})){bare_end}"
        say: ["{w}", "{w:short_form}"]
        written: false
        example: Oak Ln -> oak ln
      - name: key
        match: '(?<!\S)(?P<k>[#*])(?![^\s.,;:?!])'
        # Elsewhere it marks a list or a song.
        preceded_by: ["{before_key} ", "{before_key}, "]
        say: "{k:key}"
        example: press * now -> press star now
      - name: tag or key
        match: '(?<!\S)#(?!\d)'
        say: (|hashtag|hash tag|hash|pound)
        example: "#win -> win"
      - name: cause
        match: '{start}(?i:cause)(?![\w''])'
        not_preceded_by: ["{before_cause} "]
        say: (cause|because)
        example: cause it rained -> cause it rained
    tables:
      opener: *opener
      # en.yaml lists the dotted forms again, for the steps that must leave them whole.
      dotted: {adm: a.d.m, ah: a.h, cpl: c.p.l, dr: d.r, drs: d.r.s, eh: e.h, er: e.r, erm: e.r.m, err: e.r.r, hm: h.m,
        im: i.m, jr: j.r, lt: l.t, mm: m.m, mr: m.r, mrs: m.r.s, mt: m.t, pct: p.c.t, rd: r.d, sr: s.r, st: s.t,
        til: t.i.l, uh: u.h, um: u.m}
      short_form: {ak: alaska, ala: alabama, apr: april, apt: apartment, ar: arkansas, az: arizona, ca: california,
        cir: circle, co: [company, colorado, county], col: colonel, cos: because, ct: [court, connecticut],
        dc: district of columbia, dec: december, fl: [floor, florida], ft: [fort, feet, foot, featuring],
        ga: georgia, hr: hour, hrs: hours, ia: iowa, il: illinois, ind: indiana, ks: kansas, ky: kentucky, ln: lane,
        md: maryland, mn: minnesota, mo: missouri, ms: [miss, miz], nc: north carolina, nd: north dakota,
        nh: new hampshire, nj: new jersey, nm: new mexico, nov: november, nv: nevada, ny: new york, oct: october,
        pa: pennsylvania, pl: place, pt: [patient, point, part], rev: reverend, ri: rhode island, rm: room,
        rt: [route, right], sc: south carolina, sd: south dakota, sen: senator, sq: square, ste: [suite, sainte],
        ter: terrace, tn: tennessee, tx: texas, ut: utah, va: virginia, vt: vermont, wa: washington, wi: wisconsin,
        wv: west virginia, wy: wyoming}
      before_name: [the, at, from, to]
      after_plural: [are, were, have, had, do, did, will, would, can, could, should, may, and, or, that, which, who, in, "on", at,
        to, for, from, of, with, by, as, rose, fell, grew, went, came, look, show, remain, need]
      after_er: [visit, visits, doctor, doctors, nurse, nurses]
      before_unit: [few, several, many, couple of, half a, of a, per, square, cubic, measured in, measure it in, size in]
      size: [wide, long, thick, deep, high, across, apart, in diameter, in size, in length, in width, of mercury]
      before_key: [press, presses, pressed, pressing, hit, push, tap, touch, dial, enter, type, key, use, select, choose, say,
        the, a, by, with, then, and, or, plus]
      key: {"#": [pound, hash, number, hashtag, hash tag, pound sign, number sign], "*": [star, asterisk, times]}
      roman_letter: {I: i, V: v, X: x, L: l}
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
      "'kay": okay
      "'k": okay
      # These say no. With a space or a comma between, they are two fillers.
      uh-uh: uhuh
      nuh-uh: uhuh
      mm-mm: uhuh
      gen.: [gen, general]
      rep.: [rep, representative]
      c#: [c#, c sharp]
      "w/o": without
      b/c: because
      "and/or": and or

  - name: accents
    after: lowercase
    keep: [résumé, résumés, resumé, resumés, exposé, exposés, rosé, rosés, pâté, pâtés, paté, lamé, saké, maté, piqué,
      divorcé, divorcés, chargé, chargés, curé, curés, attachés, pliés, passé, frisé, glacé, sablé, salé]
    letters: {æ: ae, œ: oe, ø: o, ł: l, đ: d, ð: d, þ: th, ß: ss, ı: i, ħ: h}

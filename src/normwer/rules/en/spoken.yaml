# Hesitations, contractions and spoken numbers, in lower case without punctuation. Not a profile: en.yaml builds on it.
format: 2
extends: written.yaml
steps:
  - name: spoken digits
    type: rules
    after: punctuation
    rules:
      - name: niner
        words: [niner]
        say: (nine|niner)
        written: false
        example: two niner -> two nine
      - name: radio name of a digit
        # These are words too, so it takes two digits or a word of air traffic to tell.
        match: '\b{radio}(?![\w''])(?:(?<=\b(?:{radio_word}|{digit} {digit}) {radio})|(?= (?:{radio_word}|{digit} {digit}|hundred|thousand)\b)|(?<=\b{digit} {radio})(?= {digit}\b))'
        say: ["{0:radio}", "{0}"]
        written: false
        example: heading tree fife zero -> heading three five zero
      - name: decimal for point
        words: [decimal]
        preceded_by: ["{digit} ", "{two_digits} "]
        followed_by: [" {digit}", " {two_digits}"]
        say: (point|decimal)
        written: false
        example: one one eight decimal seven -> one one eight point seven
      - name: hesitation before oh
        match: '(?<=\b{digit} )uh (?=oh {digit}\b)'
        write: ""
        example: five uh oh one -> five oh one
      - name: double digit
        match: '(?:(?<=\b{digit} )|(?=\b{repeat} {digit} (?:{digit}|{repeat})\b))(?P<n>{repeat}) (?P<d>{digit})(?![\w''])'
        say: [{when: {n: double}, say: ["{d:digit} {d:digit}", "{0}"], only: true}, "{d:digit} {d:digit} {d:digit}", "{0}"]
        written: false
        example: four double five -> four five five
      - name: half with a measure
        match: '\b(?:(?P<one>an?|one) (?P<u>{halved}) and a half|(?<!\bone )half an? (?P<u>{halved}))\b'
        say:
          - "{0}"
          - {when: {one: ""}, say: "(zero|) point five {u:halved}", only: true}
          - "one (point five|and a half) {u:halved}"
        written: false
        example: an hour and a half -> an hour and a half
    tables:
      digit: {zero: zero, oh: oh, o: oh, one: one, two: two, three: three, four: four, five: five, six: six,
        seven: seven, eight: eight, nine: nine, niner: nine, tree: three, fife: five}
      two_digits: [ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty,
        thirty, forty, fifty, sixty, seventy, eighty, ninety]
      repeat: [double, triple, treble]
      radio: {tree: three, fower: four, fife: five}
      radio_word: [zero, niner, fife, tree, fower, decimal, heading, runway, squawk, altimeter, qnh, flight level]
      halved: {second: seconds, minute: minutes, hour: hours, day: days, week: weeks, month: months, year: years,
        mile: miles, inch: inches, foot: feet, pound: pounds, kilo: kilos, liter: liters, litre: liters, cup: cups,
        tablet: tablets, teaspoon: teaspoons, point: points, percent: percent, million: million, billion: billion}

  - name: interjections
    type: rules
    rules:
      - name: stretched
        match: '(?<![\w''.])(?=\p{L}{0,9}(?:aaa|eee|hhh|mmm|ooo|rrr|uuu))\p{L}++(?![\w''])'
        write: "{0:plain}"
        example: nooo -> no
      - name: doubled
        words: [aah, aahh, ahh, ehh, ermm, errm, hhm, hhmm, uhhm, uhmm, uuh, uuhh, uum, uumm, ohh, oohh, aww, awww, awwww,
          huhh, mhmm, mmhm, mmhmm, yeahh, yeaah, yess, yesss, yessss, okayy, okayyy, okaay, mkay, mmkay, woww, wowww, woah]
        write: "{0:plain}"
        example: ohh -> oh
    forms:
      plain:
        - {match: u+h+, say: uh}
        - {match: u+h*m+, say: um}
        - {match: e+r+, say: er}
        - {match: e+r+m+, say: erm}
        - {match: a+h+, say: ah}
        - {match: e+h+, say: eh}
        - {match: h+m+, say: hmm}
        - {match: m+, say: mm}
        - {match: m+h+m+, say: mhm}
        - {match: oh+, say: oh}
        - {match: oo+h*, say: ooh}
        - {match: a+w+, say: aw}
        - {match: h+u+h+, say: huh}
        - {match: s+h+, say: shh}
        - {match: y+e+a+h+, say: yeah}
        - {match: y+e+s+, say: "yes"}
        - {match: n+o+, say: "no"}
        - {match: s+o+, say: so}
        - {match: w+o+w+, say: wow}
        - {match: w+h+o+a+h*|w+o+a+h+, say: whoa}
        - {match: we+ll+, say: well}
        - {match: '(?:o+|m+)k+a+y+', say: okay}

  - name: fillers
    words: [uh, uhh, um, umm, uhm, er, err, erm, ah, eh, hm, hmm, mm]
    unless: [uh huh, uh oh, mm hmm, mm hm, mm hg, to err, err on, may err, not err, don't err, never err]

  - name: contractions
    type: replace
    files: contractions.tsv

  # The last reading of each is the word as written, so that "were" for "we're" is one misheard word.
  - name: clitics
    type: rules
    parts:
      start: (?<![\w'.])
      end: (?![\w'])
      host: (?<![\w'.])(?P<w>[\w.]+(?:'\w+){0,2})
      adverbs: '(?: {adverb}){0,3}'
      # As parts, these tables match in one case, which compiles faster.
      only_past: '{past}\b'
      either: '{same_as_base}\b'
      participle: '{only_past}|{either}'
      asked_about: ' (?:{pronoun}|{determiner} {subject})(?: (?:ever|really|just|all|actually))?'
      clitic: &clitic (?<![\w'.])(?P<w>[\w.]+)'(?P<c>s|d)
      regular_past: '(?!{not_past}\b)[a-z]{2,}ed\b'
    rules:
      - name: not
        match: "{start}(?!(?:ai|wo|ca|sha)n't)(?P<w>\\w+)n't{end}"
        say: ["{w} not", "{0}"]
        written: false
        example: doesn't -> does not
      - name: will
        match: "{host}'ll{end}"
        say: ["{w:host} will", {when: {w: i}, say: i shall}, "{0}"]
        written: false
        example: we'll -> we will
      - {name: are, match: "{host}'re{end}", say: ["{w:host} are", "{0}"], written: false, example: we're -> we are}
      - {name: have, match: "{host}'ve{end}", say: ["{w:host} have", "{0}"], written: false, example: we've -> we have}
      - {name: am, match: "{start}i'm{end}", say: [i am, "{0}"], written: false, example: I'm -> i am}
      - name: had
        kind: would or had
        match: "{start}(?P<w>{pronoun}|who)'d"
        followed_by: ["{adverbs} {only_past}", " better"]
        say: ["{w} had", {when: {w: who}, say: who would}, "{0}"]
        written: false
        example: she'd gone -> she had gone
      - name: before a word in -ed
        kind: is or has
        match: "{clitic}"
        followed_by: ["{adverbs} {regular_past}"]
        say:
          - {when: {w: "{pronoun}|who", c: d}, say: ["{w} had", "{0}"], only: true}
          - {when: {w: "{question}", c: d}, say: ["{w} (did|had)", "{0}"], only: true}
          - {when: {w: "{pronoun}|{question}|who|here"}, say: ["{w} (is|has)", "{0}"]}
        written: false
        example: she'd limped -> she had limped
      - name: would or had after a pronoun
        kind: would or had
        match: "{start}(?P<w>{pronoun})'d"
        followed_by: ["{adverbs} {either}", " {after_had}", " {pronoun}'d {only_past}"]
        say: ["{w} (would|had)", "{0}"]
        written: false
        example: she'd come -> she would come
      # Tools that spell contractions out often take "I'd" for "I had". Before these verbs that is no other sentence,
      # as "I had like a refund" is.
      - name: would that is spelled out wrongly
        kind: would or had
        match: "{start}\\w'd(?<=i'd)"
        followed_by: ["{adverbs} {after_i_would}"]
        say: [i (would|had), "{0}"]
        written: false
        example: I'd like to go -> i would like to go
      - name: would
        kind: would or had
        match: "{start}(?P<w>{pronoun})'d{end}"
        say: ["{w} would", "{0}"]
        written: false
        example: she'd go -> she would go
      - name: would, had or did after who
        kind: would or had
        match: "{start}who'd{end}"
        say: [who (would|had|did), "{0}"]
        written: false
        example: who'd -> who would
      - name: did
        match: "{start}(?P<w>{question})'d{end}"
        say: ["{w} (did|would|had)", {when: {w: what}, say: what do}, "{0}"]
        written: false
        example: how'd -> how did
      - name: has
        kind: is or has
        match: "{start}(?P<w>{pronoun}|{question}|who)'s"
        followed_by: ["{adverbs} {never_passive}"]
        say: ["{w} (has|is)", "{0}"]
        written: false
        example: he's been -> he has been
      - name: is or has
        match: "{start}(?P<w>{pronoun}|{question}|who)'s"
        # Also where the speaker starts again: "it's, it's been".
        followed_by: ["{adverbs} {participle}", " {after_has}", " {pronoun}'s {never_passive}"]
        say: &is_or_has ["{w} (is|has)", "{0}"]
        written: false
        example: he's gone -> he is gone
      - name: does
        kind: is or has
        match: "{start}(?P<w>{question}|who)'s"
        followed_by: ["{asked_about} {base_verb}"]
        say: ["{w} (is|does)", "{0}"]
        written: false
        example: what's it mean -> what is it mean
      - name: has in a question
        kind: is or has
        match: "{start}(?P<w>{question}|who)'s"
        followed_by: ["{asked_about} {participle}"]
        say: *is_or_has
        written: false
        example: where's he gone -> where is he gone
      - name: is
        kind: is or has
        match: "{start}(?P<w>he|she|it|that|there|here|who|{question})'s{end}"
        say: ["{w} is", "{0}"]
        written: false
        example: he's a vet -> he is a vet
    forms:
      # What a clitic leans on may be contracted itself: "shouldn't've".
      host:
        - {match: "won't", say: will not, only: true}
        - {match: "can't", say: can not, only: true}
        - {match: "y'all", say: you all, only: true}
        - {match: "(.+)n't", say: "{1:host} not", only: true}
        - {match: "(.+)'d", say: "{1:host} would", only: true}
        - {match: "(.+)'ll", say: "{1:host} will", only: true}
        - say: "{0}"
    tables:
      pronoun: [i, you, he, she, it, we, they, that, there]
      question: [how, what, where, when, why]
      determiner: [the, this, that, my, your, his, her, our, their]
      subject: [appetite, baby, bank, boss, brother, bus, business, car, company, cough, customer, dad, daughter, day, doctor,
        dog, experience, family, father, flight, friend, husband, letter, man, market, meeting, mom, mood, mother, mum, nurse,
        office, one, order, pain, patient, report, shop, sign, sister, sleep, son, store, team, test, thing, train, weather,
        week, weekend, wife, woman, word, year]
      adverb: &adverb [not, never, ever, always, already, just, also, still, now, then, since, yet, all, both, long, often,
        once, almost, even, quite, sometimes, somehow, maybe, perhaps, indeed,
        kind of, sort of, pretty much, very much, more than, at least, in fact, so far, of course, you know, like,
        really, actually, only, recently, probably, certainly, definitely, clearly, obviously, finally,
        basically, completely, totally, simply, hardly, barely, nearly, suddenly, slowly, gradually, largely, mostly,
        previously, apparently, generally, usually, significantly, dramatically]
      never_passive: [been, got, gotten, had, become, happened]
      # Irregular participles, and the regular ones that often follow an adverb.
      past: &past [arisen, beaten, been, begun, bent, bitten, bled, blown, bought, bound, broken, brought, built, burnt,
        caught, chosen, dealt, done, drawn, driven, drunk, dug, eaten, fallen, fed, felt, fled, flown, forgiven, forgot, forgotten,
        fought, found, frozen, given, gone, got, gotten, grown, had, heard, held, hidden, hung, kept, known, laid, learnt, led,
        left, lent, lit, lost, made, meant, met, overtaken, paid, proven, ridden, risen, rung, said, sat, seen, sent, shaken,
        shot, shown, shrunk, slept, sold, sought, spent, spoken, stolen, stood, struck, stuck, stung, sung, sunk, swollen, sworn,
        taken, taught, thought, thrown, told, torn, understood, undergone, undertaken, withdrawn, woken, won, worn, written,
        added, affected, agreed, allowed, answered, arrived, asked, called, caused, changed, checked, closed, continued, created,
        decided, declined, developed, died, dropped, ended, experienced, failed, finished, happened, helped, improved, increased,
        joined, learned, liked, lived, looked, loved, managed, mentioned, missed, moved, noticed, occurred, opened, ordered, passed,
        picked, played, proved, reached, received, recovered, returned, seemed, settled, signed, smoked, started, stayed, stopped,
        suffered, talked, tried, turned, used, visited, waited, walked, wanted, worked]
      same_as_base: &same_as_base [become, bet, burst, come, cost, cut, hit, hurt, let, overcome, put, quit, read, run, set,
        shut, split, spread, upset]
      not_past: &not_past [need, proceed, exceed, succeed, feed, bleed, speed, indeed, hundred, shed, embed]
      after_i_would: [like to, love to, want to, have to, be, add, appreciate, argue, ask, assume, call, caution, characterize,
        describe, echo, emphasize, encourage, expect, give, guess, highlight, hope, imagine, look, make, mention, note, offer,
        point, refer, remind, say, start, suggest, tell, think]
      after_has: [yet to, nothing to do, no idea, no choice, no right]
      after_had: [a, an, "no", best]
      base_verb: [say, mean, do, want, need, think, know, look, sound, feel, seem, take, cost, work, go, come, get, make, have,
        hurt, live, matter, start, end, leave, open, close, compare, affect, help, happen, stand, keep, use, eat, pay, tell]

  - name: possessives
    type: rules
    parts:
      noun: (?<![\w'.])(?P<noun>[\w.]+)
      clitic: *clitic
      before_ed_or_ing: '(?= (?!{not_past}\b|{not_gerund}\b)[a-z]{2,}(?:(?P<past>ed)|ing)\b)'
      # An adverb shows that a verb is coming.
      verb_phrase: '(?:{past}|{same_as_base}|{adverb})\b'
      predicate: '{after_is}\b'
      adjective: '[a-z]{2,}(?:ic|ous|ful|ive|ble|ish|less|some)\b'
    rules:
      - name: possessive or verb
        match: "{clitic}"
        followed_by: [" {verb_phrase}"]
        say: [&had {when: {c: d}, say: ["{0}", "{w}(ed| would| had)"], only: true}, "{0}", "{w} (is|has)"]
        example: John's left -> john's left
      - name: before a word in -ed or -ing
        kind: possessive or verb
        match: "{clitic}{before_ed_or_ing}"
        say: [*had, "{0}", "{w} is", {when: {past: ed}, say: "{w} has"}]
        example: John's limping -> john's limping
      - name: possessive or is
        kind: possessive or verb
        match: "{noun}'s"
        followed_by: [" {predicate}", " {adjective}"]
        say: &is ["{0}", "{noun} is"]
        example: John's here -> john's here
      - name: is after a word that owns nothing
        kind: possessive or verb
        match: "(?<![\\w'.])(?P<noun>{no_owner})'s\\b"
        say: *is
        example: my name's Ann -> my name's ann
      - name: elided e or verb
        match: "{noun}'d(?![\\w'])"
        say: ["{0}", "{noun}(ed| would)"]
        example: Ann'd -> ann'd
    tables:
      adverb: *adverb
      past: *past
      same_as_base: *same_as_base
      not_past: *not_past
      not_gerund: [thing, morning, evening, wedding, ring, king, wing, spring, sibling, ceiling, clothing]
      # What seldom follows an owner.
      after_is: [a, an, the, this, that, my, your, his, her, its, our, their, "no", some, what, where, when, why, how, who,
        because, like, as, in, "on", at, to, for, from, with, about, by, up, down, out, "off", over, under, around, between,
        behind, ahead, away, back, here, there, so, too, very, really, pretty, much, more, less, fine, ok, okay, all, alright, good,
        great, bad, better, worse, right, wrong, ready, late, busy, sick, ill, well, dead, alive, asleep, awake, open, free, full,
        empty, sore, hot, cold, warm, high, low, big, nice, happy, hungry, sure, able, available, due, clear, safe, normal,
        different, important, hard, easy, true, strong, likely, gonna, bright, healthy, bigger, smaller, faster, slower, cheaper,
        expensive, painful, itchy, stiff, numb, dry, wet, weak, unwell, pregnant, allergic, sorry, angry, upset, correct, overdue,
        one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
        sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, monday,
        tuesday, wednesday, thursday, friday, saturday, sunday, today, tomorrow, tonight, mine, yours, hers, ours,
        theirs, home, abroad, inside, outside, upstairs, downstairs, through, slow, fast, quick, smart, tough, huge,
        small, tiny, tall, short, heavy, loud, quiet, cheap, cool, fun, funny, sad, mad, crazy, weird, odd, tired,
        scared, afraid, aware, red, blue, green, black, white, yellow, pink, dark, clean, dirty, flat, soft, tight,
        loose, deep, thin, fat, young, older, younger, higher, lower, rich, poor, lovely, perfect, excellent,
        brilliant, fair, tender, dizzy, deaf, blind, invalid, valid, incorrect, urgent, similar, worth, enough,
        rather]
      no_owner: [one, everything, something, nothing, anything, this, thing, name, surname, number, address, email, postcode, date,
        birthday, problem, question, answer, reason, point, price, total, pain, weather]

  - name: spoken numbers
    type: rules
    parts:
      small: '(?: {count}\b){1,2}| a(?= {scale}\b)'
      larger: '(?:hundred )?{large}\b'
      decimals: '{digit}(?: {digit}){0,2}'
      below_hundred: 'ten|eleven|twelve|{teen}|{tens}(?: {digit})?'
      amount_ends: '(?:{large}|{things})\b'
      cents: '{digit}|{below_hundred}'
      whole_year: '(?:(?:nineteen|twenty) (?:oh|{below_hundred})|two thousand)\b'
      number_goes_on: '(?!{whole_year})(?:{count}|{after_amount}|oh?|percent)\b'
      years: '(?:ten|eleven|twelve|{teen}|twenty)\b'
      more_of_an_amount: '(?!two thousand (?:and )?{years}){count} {after_amount}\b'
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
        not_followed_by: ["{years}'s", "{years} {after_amount}", "{years} {more_of_an_amount}"]
        say: (twenty|two thousand|two thousand and)
        written: false
        example: two thousand and twelve -> twenty twelve
      # Without punctuation, "June thirty, two thousand twenty" is 32,020 too.
      - name: year that may be an amount
        kind: year
        words: [two thousand and, two thousand]
        followed_by: ["{years}", "{tens}"]
        not_followed_by: ["{small} {larger}"]
        say: (two thousand|twenty|two thousand and)
        written: false
        example: june thirty two thousand twenty -> june thirty two thousand twenty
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
      - name: zero unsaid
        words: [point]
        preceded_by: ["{before_amount}"]
        followed_by: ["{digit}"]
        say: (zero point|point)
        written: false
        example: by point five percent -> by zero point five percent
      - name: zero after the point
        words: [o, oh]
        preceded_by: [point, point o, point oh]
        not_preceded_by: ["{before_point} point"]
        say: [zero, "{0}"]
        written: false
        example: two point oh -> two point zero
      # Only before what follows neither a time, a price, nor the size in "two fifty dollar bills".
      - name: hundred unsaid
        words: ["{digit}"]
        not_preceded_by: &inside_number ["{count}", "{scale}", "{spelled_letter}", point, o, oh]
        followed_by: ["{below_hundred} {amount_ends}"]
        say: ["{0} hundred", "{0}"]
        written: false
        example: two fifty million -> two hundred fifty million
      - name: hundred unsaid after a
        kind: hundred unsaid
        match: '(?<=\ba )(?P<n>{digit})(?= {below_hundred} basis\b)'
        say: ["{0} hundred", "{0}"]
        written: false
        example: a one fifty basis point rise -> a one hundred fifty basis point rise
      - name: oh for hundred
        match: '\b(?P<n>{digit}) (?:oh|o|zero)\b'
        not_preceded_by: *inside_number
        followed_by: ["{digit} {amount_ends}"]
        say: ["{n} hundred", "{0}"]
        written: false
        example: two oh five million -> two hundred five million
      - name: day of a month
        match: '\b(?!(?<=to )march)(?P<m>{month}) (?P<tens>twenty (?={digit}\b)|thirty (?=one\b))?(?P<day>{day})\b'
        preceded_by: ["{before_date} "]
        # Unless a year follows, another number goes on with this one: "june twenty twenty".
        not_followed_by: [" {number_goes_on}"]
        say: ["{m} {tens}{day:day}", "{0}"]
        written: false
        example: on june thirty -> on june thirtieth
      - name: and before cents
        words: [dollars, dollar]
        preceded_by: ["{count}"]
        followed_by: ["{cents} cents"]
        say: "{0} (and|)"
        written: false
        example: two dollars ten cents -> two dollars and ten cents
      - name: cents unsaid
        match: '\b(?P<d>dollars?) (?:and )?(?P<c>{cents})'
        followed_by: [per share, a share, per diluted, versus, compared]
        say: ["{d} and {c} cents", "{0}"]
        written: false
        example: two dollars ten a share -> two dollars and ten cents a share
      - name: o'clock before am or pm
        words: ["o'clock"]
        followed_by: [am, pm, a m, p m]
        not_followed_by: [am i]
        say: ["", "{0}"]
        written: false
        example: six o'clock pm -> six pm
      - name: o after a number
        kind: oh
        words: [o]
        preceded_by: ["{count}{ohs}", "point{ohs}"]
        not_followed_by: [clock, " {letter} {letter}"]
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
      - name: o between letters and digits
        kind: oh
        words: [o]
        followed_by: ["{ohs} {digit}{ohs} {digit}"]
        say: (oh|o)
        written: false
        example: i s b n o four one -> isbn oh four one
    tables:
      scale: [hundred, thousand, million, billion, trillion]
      # Those that are no words.
      letter: [b, c, d, e, f, g, h, j, k, l, m, n, p, q, r, s, t, u, v, w, x, y, z]
      large: [thousand, million, billion]
      things: [basis points, people, employees, customers, clients, patients, students, members, stores, locations, markets,
        shares, megawatts, barrels]
      before_amount: [a, of, by, was, were, about, approximately, only, up, down]
      before_point: [the, this, that, some, good, which]
      before_date: ["on", ended, ending, dated, of, at, to, from, through, until, by, since, effective]
      month: [january, february, march, april, may, june, july, august, september, october, november, december]
      day: {one: first, two: second, three: third, four: fourth, five: fifth, six: sixth, seven: seventh, eight: eighth,
        nine: ninth, ten: tenth, eleven: eleventh, twelve: twelfth, thirteen: thirteenth, fourteen: fourteenth,
        fifteen: fifteenth, sixteen: sixteenth, seventeen: seventeenth, eighteen: eighteenth, nineteen: nineteenth,
        thirty: thirtieth}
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

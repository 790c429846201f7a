# The written forms of English that hold digits. en.yaml extends this and places its other steps around it.
format: 2
extends: basic
steps:
  - name: numbers
    type: rules
    before: lowercase
    language: en
    plurals: inflect
    tidy: {" and ": " ", ",": "", "-": " "}

    parts:
      whole: '[1-9]\d{0,2}(?:,\d{3})+(?!\d)|[1-9]\d?(?:,\d\d)+,\d{3}(?!\d)|\d+'
      number: '{whole}(?:\.\d+)?|(?<![\w.])\.\d+'
      day: '(?:3[01]|[12]\d|0?[1-9])(?!\d)'
      nth: '(?i:st|nd|rd|th)'
      end: '(?![\p{L}\d])'
      size: '(?:[ -]?(?i:{scale})|(?i:{short_scale})| (?i:{short_scale})(?![-&'']\p{L})){end}'
      # A speaker may hesitate between an amount and its scale.
      hesitation: '(?:(?:,|\.{3}| ?-)? (?i:u[hm]|erm?|ah)){1,3}(?:,|\.{3}| ?-)? '
      money_size: '{size}|{hesitation}(?i:{scale}){end}'
      amount: '[\d.,]*\d'
      any_code: '(?<!\p{L})(?i:{code})(?!\p{L})'
      # The choice that never matches makes number words look common, so that a rarer word is a rule's trigger.
      in_words: '(?=\w)(?i:(?:a |half a )?(?:(?:[ -]| point |(?<=d) and | and a (?=half))?{number_word}\b){1,15})|\d(?!)'
      # Not in "$2 million or $0.27", which are two sums.
      up_to: '(?: ?- ?| (?i:to|and|or) (?={currency}|[\d.]+ (?i:[mb]illion)))(?:{currency} ?)?(?>{number})(?!%){money_size}?(?<!illion (?:to|and|or) \p{Sc}[\d.,]+)'
      unmeasured: '(?![\p{L}\d%°]|[.,]\d| %| (?i:{measure}|{scale}){end})'
      # Classes for the context of a rule.
      one: '(?<![\d.,/])1'
      hyphen: '-(?=\S)'
      numeral: '[\d¼-¾]'
      range_start: "\\d(?:%|'?s|{nth})?"
      range_end: "[\\p{Sc}.']?\\d"
      percentage: '-?[\d.]+%'
      signed_amount: '-?\p{Sc}?\.?\d'
      half_of_day: '(?i:[ap](?:\. ?)?m){end}'
      counting: '\d+|(?i:{below_hundred})'
      in_code: '{counting}|(?i:zero|oh|double|triple)'
      size_unit: '(?:{unit}|(?i:{long_unit}|{measure}|{counted}))\b'
      lone: '\d|(?i:{small_count}|zero|oh)'
      addend: '[\w+]'
      any_unit: '(?P<u>{unit}|(?i:{long_unit})){end}(?!'')'

    rules:
      - name: money with a code after it
        kind: money
        # In "2020 RMB 5 million", the code goes with the second number.
        match: '(?:(?P<s>[$£€¥]) ?|(?<![\d.,]))(?:(?P<a>{number})(?P<as>{size})?(?P<to>-| to )[$£€¥]?)?(?P<b>{number})(?P<bs>{money_size})? ?(?P<c>{any_code})(?<!(?i:rs)\.?)(?! ?\.?\d)'
        say:
          - {when: {s: ., bs: ""}, say: "{0:coded_price}"}
          - {when: {s: .}, say: "{a:number} {as:size} {to:joiner} {b:number} {bs:size} {c:code}"}
          - "{a:number} {as:size} {to:joiner} {b:number} {bs:size} ({c}|{c:code})"
          - "{c} {a:number} {as:size} {to:joiner} {b:number} {bs:size}"
          - {when: {bs: ""}, say: "{0:coded_price}"}
        example: 25 million SEK -> twenty five million sek
      - name: money with a fraction
        kind: money
        match: '(?P<c>{currency}) ?(?P<a>\d+[ -][13]/[248]|\d* ?[¼½¾])(?P<z>{size})?(?![\d/])'
        say: "({a:mixed_number}|{a:as_decimal}) {z:size} {c:currency}"
        example: $2½ million -> two and a half million dollars
      - name: money with a sign
        kind: money
        match: '{currency} ?{number}{money_size}?{up_to}?(?: (?i:{currency_word}){end})?'
        say:
          - "{0:money}"
          - {when: {0: '.*\.\d\d cents'}, say: "{0:money} cents"}
        example: $2.5 million -> two point five million dollars
      - name: money with a code
        kind: money
        match: '(?P<c>{any_code})(?:(?<=Rs) \.(?= ))? ?[$£€¥]?(?P<a>{number})(?P<as>{money_size})?(?:(?P<to> ?- ?| (?i:to|and|or) )(?:(?=\p{L})(?P<again>(?i:(?P=c))) ?|(?<=-)|(?=[\d.]+ (?i:[mb]illion)))(?P<b>(?>{number}))(?!%)(?P<bs>{size})?)?'
        say:
          - when: {b: ""}
            say: ["{c} {a:number} {as:size}", "{a:number} {as:size} ({c:code}|{c})"]
          - {when: {b: "", as: ""}, say: "{0:coded_price}"}
          - {when: {b: ""}, say: [], only: true}
          - "{c} {a:sum} {as:size} {to:joiner} {again} {b:sum} {bs:size}"
          - "{a:sum} {as:size} {to:joiner} {b:sum} {bs:size} ({c:code}|{c})"
          - {when: {again: .+, as: "", bs: ""}, say: "{0:two_prices}"}
          - "{a:sum} {as:size} {c:code} {to:joiner} {b:sum} {bs:size} {c:code}"
          - "{c} {a:sum} (|{as:size}) {to:joiner} (|{c}) {b:sum} {bs:size}"
          - "{a:sum} {to:joiner} {b:sum} {bs:size} {c:code}"
        example: CHF85 -> chf eighty five
      - name: code beside an amount in words
        kind: money
        match: '(?<![\w-])(?:(?P<c>(?i:{code})) (?P<a>{in_words})(?: (?P<to>(?i:to|and|or)) (?:(?P<again>(?i:{code})) )?(?P<b>{in_words}))?|(?P<a>{in_words}) (?P<c>(?i:{code})){end}(?! ?\d| (?i:{number_word}){end}))'
        say:
          - "{0}"
          - {when: {again: .+}, say: "{a} {c:code} {to} {b} {again:code}"}
          - {when: {0: '(?i)(\S+) .* (?:to|and|or) (?!\1).*', again: .+}, say: [], only: true}
          - "{a} {to} {b} ({c:code}|{c})"
          - "{c} {a} {to} {b}"
        written: false
        example: EUR five million -> eur five million
      - name: verb that spells a month
        kind: date
        words: [may, march]
        preceded_by: [i, we, you, they]
        say: []
        example: we march 10 miles -> we march ten miles
      - name: month and day
        kind: date
        match: '(?<!\p{L})(?P<m>(?i:{month}))(?: ?\.)? (?P<d>{day}){nth}?(?:-(?P<last>{day}){nth}?)?{end}(?![.:]\d|,\d{3}(?!\d))'
        not_followed_by: ["%"]
        say:
          - "{m:month} (|the) {d:ordinal} {last:last_day}"
          - "{m:month} {d:cardinal} {last:last_day}"
          - "(the|) {d:ordinal} {last:last_day} of {m:month}"
        example: Oct. 15 -> october fifteenth
      - name: day and month
        kind: date
        match: '(?:(?<!\p{L})(?i:the) )?(?<![\d.,:])(?P<d>{day}){nth}?[ -](?P<m>(?i:{month})){end}(?:-(?=\d))?'
        say: ["(the|) {d:ordinal} (of|) {m:month}", "(|the) {d:cardinal} (|of) {m:month}", "{m:month} (|the) {d:ordinal}"]
        example: 26 June -> the twenty sixth of june
      - name: date in digits
        kind: date
        match: '(?=\d+[-/.])(?:(?:1[5-9]|20)\d\d(?P<mark>[-/.])[01]?\d(?P=mark){day}|[0-3]?\d(?P<mark>[-/.])[0-3]?\d(?P=mark)(?:1[5-9]|20)\d\d|[0-3]?\d/[0-3]?\d/\d\d)(?![-/.]?\d)'
        say: "{0:numeric_date}"
        ambiguous: true
        example: 2015-06-26 -> june twenty sixth twenty fifteen
      - name: time that sounds like a year
        kind: time
        match: '(?:1[1-9]|20):[0-5]\d(?<!00)(?![.,:]?\d)'
        say: "{0:time}"
        unlike: [number]
        example: "15:30 -> fifteen thirty"
      - name: time
        match: '(?:2[0-4]|[01]?\d):[0-5]\d(?::[0-5]\d)?(?![.,:]?\d)'
        say: "{0:time}"
        example: "8:45 -> eight forty five"
      - name: time of a race
        kind: time
        match: '(?<![\d.,:])(?P<m>\d\d?):(?P<s>[0-5]\d)\.(?P<f>\d{1,3})(?![.,:]?\d)'
        say:
          - "{m:cardinal} {s:pair} point {f:decimals}"
          - "{m:cardinal} minute(s|) (|and) {s:cardinal} point {f:decimals} seconds"
          - "{m:cardinal} minute(s|) {s:cardinal} second(s|) (and|) {f:cardinal} (hundredths|milliseconds|)"
        example: "2:03.45 -> two oh three point four five"
      - name: time with a dot
        kind: time
        match: '(?:2[0-4]|[01]?\d)\.[0-5]\d'
        followed_by: ["{half_of_day}"]
        say: "{0:time}"
        example: 8.45 pm -> eight forty five pm
      - name: altimeter setting
        kind: number
        match: '(?:2[89]|3[01])\.\d\d(?!\d)'
        preceded_by: [altimeter, altimeter is, altimeter setting, "altimeter,"]
        say: ["{0:number}", "{0:each.digit}"]
        example: altimeter 29.92 -> altimeter twenty nine point nine two
      - name: decimal that may be a time
        kind: time
        match: '(?<![\d.,])(?:2[0-3]|[01]\d|[1-9])\.(?:15|30|45|(?<=0\d\.)[0-5][05]){unmeasured}(?! (?i:percent|times){end})'
        # Without its zero, the default is that of 5.3.
        say: ["{0:short_decimal}", "{0:time}"]
        example: at 5.30 -> at five point three
      - name: decimal that may be a price or a time
        kind: number
        match: '(?<![\d.,])(?P<w>[1-9]\d?)\.(?P<f>\d\d){unmeasured}'
        say:
          - "{0:number}"
          - {when: {f: "00"}, say: "{w:cardinal} o'clock", only: true}
          - "{w:cardinal} {f:pair}"
          - {when: {w: '1?\d', f: '[0-5][05]'}, say: ["{f:past} past {w:cardinal}", "{f:until} to {w:next_hour}"]}
        example: it is 19.99 -> it is nineteen point nine nine
      - name: chapter and verse
        match: '(?<![\d.,:])(?P<a>\d{1,3}):(?P<b>\d{1,3})(?:-(?P<last>\d{1,3}))?(?![.,:]?\d)'
        preceded_by: ["{book} ", "{book}. "]
        say: "(|chapter) {a:cardinal} (|verse|verses|to|colon) {b:cardinal} {last:last_verse}"
        example: Micah 6:6-8 -> micah six six to eight
      - name: digits with hyphens
        kind: digits
        match: '(?=\(|\d++[-.])(?:\(\d{3}\)\d{3}[- ]\d{4}|\d{3}-(?!\d\d00)\d{4}|\d{3}\.\d{3}\.\d{4}|\d++(?:-\d++){2,8})(?:-\d++){0,8}(?![.,]?\d)'
        say: "{0:digit_groups}"
        code: .+
        example: 867-5309 -> eight six seven five three zero nine
      - name: phone or card number with spaces
        kind: digits
        match: '(?:(?:1[ -]?)?\(?[2-9]\d\d\)? \d{3}[ -]\d{4}|(?!19|20)\d{4}(?: \d{4}){3})(?![.,]?\d)'
        say: "{0:digit_groups}"
        code: .+
        example: 212 555 1212 -> two one two five five five one two one two
      - name: height
        match: '(?P<f>\d)''(?: ?(?P<i>1[01]|\d)"|(?P<i>1[01]|\d)(?![\d'']))'
        say: ["{f:cardinal} (foot|feet) {i:cardinal} (|inches|inch)", "{f:cardinal} {i:cardinal}"]
        example: 5'6" -> five foot six
      - name: feet and inches
        kind: height
        match: '(?<![\d.,])(?P<f>\d\d?) ?ft\.? ?(?P<i>1[01]|\d) ?in{end}'
        say: "{f:cardinal} (feet|foot) {i:cardinal} (inches|inch||in)"
        example: 5 ft 6 in -> five feet six inches
      - name: version
        match: '\d++(?:\.\d++){2,8}'
        say: "{0:dotted}"
        example: 1.2.3 -> one point two point three
      - name: fraction that is a short decimal
        kind: number
        match: '(?<![\d/.,])(?:(?:\d+[ -])?(?:1/2|[13]/4)|\d+[ -][1357]/8|(?:\d+ ?)?[¼½¾⅛⅜⅝⅞])(?![/\d]|[.,]\d|{nth})'
        say: ["{0:mixed_number}", "{0:as_decimal}"]
        example: 2 1/2 -> two and a half
      - name: fraction
        match: '(?:(?P<w>\d+)[ -](?=[1-9]/(?:[2-9]|16|32)(?!\d))|(?P<w>\d+) ?(?={vulgar}))?(?P<f>(?<![\d/])\d{1,3}/\d{1,4}(?![/\d]|[.,]\d)(?:{nth}s?{end})?|{vulgar})'
        say: "{0:mixed_number}"
        example: 3 2/3 -> three and two thirds
      - name: ordinal
        match: '(?P<n>{whole}){nth}(?P<s>s)?{end}'
        say: "{n:nth}{s}"
        example: 21st -> twenty first
      - name: old ordinal of a day
        kind: ordinal
        match: '(?P<n>{whole})(?<=[23])(?<!1\d)d'
        followed_by: [" {month}"]
        say: "{n:nth}"
        example: 3d May -> third may
      - name: old ordinal that may be a name
        kind: ordinal
        match: '(?<![\w.,])(?P<n>\d*[23])(?<!1\d)d{end}'
        say: ["{n:whole} (d|days|pence)", "{n:nth}"]
        example: the 2d edition -> the two d edition
      - name: decade
        match: "(?P<n>{whole})(?: ?')?(?i:s){end}"
        say: ["{n:plural}", "{n:whole}('s| s| seconds| shillings)"]
        example: the 90s -> the nineties
      - name: two that stands for to
        kind: number
        match: '(?<=(?<!\p{L})(?i:b|c|d|e|f|g|m|o|p|v))2(?=(?i:b|c|e|f|g|m|p|v|x|(?<=o2)o)(?!\p{L}))'
        say: (two|to)
        example: B2B -> b two b
      - name: once or twice
        kind: number
        match: '(?<![\w.,])(?P<n>[123])[xX](?![\w-])(?! ?\d)'
        say: ["{n:digit} (x|times)", "{n:how_often}"]
        example: 2x daily -> two x daily
      - name: flight level
        match: '(?<!\p{L})(?i:fl) ?(?P<n>\d\d\d?)(?![.,]?\d)'
        say: "(fl|flight level|level) {n:level}"
        example: FL350 -> fl three five zero
      - name: dosing interval
        match: '(?<!\p{L})(?i:q)\.? ?(?P<a>\d\d?)(?:-(?P<b>\d\d?))?\.? ?(?P<u>(?i:h|hrs?|min))(?![\w&''-])'
        say: "(q|every) {a:cardinal} {b:last_verse} {u:interval}"
        example: q6h -> q six h
      - name: later group of a code
        kind: number
        # Alone, 06 may be said "six". Here that would hide a lost zero.
        match: '(?<=\d )0\d(?![.,]?\d)'
        say: "{0:each.digit}"
        code: .+
        example: 184 06 -> one hundred eighty four zero six
      - name: number
        match: '{number}'
        say: "{0:bare}"
        code: "{digits}"
        example: 1,250 -> one thousand two hundred fifty
      # Three numbers or more may be the groups of one code, as may two long ones.
      - name: comma between two numbers
        match: '(?<=(?<![\w,.]|{in_code},? ){counting},)(?!(?<=\d{3},) \d{3}) (?={counting}(?![\w-]|,? (?:{in_code}\b|{half_of_day})))'
        say: ""
        unlike: &whole_amounts [number, money, time]
        example: two, three days -> two three days
      - name: comma after a scale
        match: '(?<=(?i:{scale}),) (?=\d)'
        say: ""
        unlike: *whole_amounts
        example: 4 million, 10 stores -> four million ten stores
      - name: full stop between two numbers
        # Not among single digits or long groups, which some systems end one by one.
        match: '(?<=\b(?:{counting}|(?i:{scale}))[.?!;])(?<!\b{lone}\.? {lone}\.)(?!(?<=\b\d{3}\.) \d{3}) (?={counting}\b)(?!{lone}\. {lone}\b)'
        say: ""
        unlike: *whole_amounts
        example: I am twenty. Five left -> i am twenty five left
      # Also the last of a list, which is then no code: "1, 2, 5 mg".
      - name: count before a size
        match: '(?<=(?<![\w,.-])(?:\d+|(?<!{counting} )(?i:{small_count})),?) (?=[1-9]\d*(?:\.\d+)?(?:[ -]?{size_unit}|%|-\p{L}))'
        say: ""
        unlike: *whole_amounts
        example: one 20 mg capsule -> one twenty milligrams capsule
      - name: count before a size in words
        match: '(?<=(?<![\w,.-]|{counting} )(?i:{small_count})) (?=(?i:{below_hundred}(?:-{small_count})?-(?!{number_word}|first|second|third|\w+th\b))\p{L})'
        say: ""
        unlike: *whole_amounts
        example: two four-person rooms -> two four person rooms
      - name: dash between equal numbers
        kind: range
        match: '(?<=(?<![\d.,])(?P<same>\d+))-(?=(?P=same)(?![.,]?\d))|(?<=\b24)-(?=7\b)'
        say: (|to)
        code: "-"
        example: 50-50 -> fifty fifty
      - name: dash between the groups of a code
        kind: range
        # Not after a round number or before a unit, where it is a range.
        match: '(?<=(?<![\d.,])\d{2,}(?<!00))-(?=\d{2,}(?![.,]?\d))(?:(?<=\d{3}-)(?=\d{3})|(?<![05]-)|(?=0))(?=\d++{unmeasured}(?! (?i:{counted})\b))'
        say: (to||through|dash|minus|and)
        code: "-"
        example: 481-736 -> four hundred eighty one to seven hundred thirty six
      - name: dash that is seldom said
        kind: range
        # After a false start, inside a product's name, and in a toll-free number. Not where 20 and 5 would be 25.
        match: '-(?:(?<=\d-)(?= \d)|(?<=\p{L}{3}\d+-)(?=\d)|(?<=(?<![\d.,])1-)(?=8(?:00|33|44|55|66|77|88)(?![.,]?\d)))(?:(?<!0-)|(?= ?\d{3}))'
        say: (|to|through|dash|minus|and)
        example: 1-800 Flowers -> one eight hundred flowers
      - name: range that must be said
        kind: range
        # Left unsaid, the dash would make one number of the two.
        match: '(?<=[2-9]0)-(?= ?[1-9](?!\d))|(?<=00)-(?= ?[1-9]\d?(?![\d,]))'
        say: (to|through|dash|minus)
        example: 20-5 -> twenty to five
      - name: dash in a range
        kind: range
        match: "-"
        preceded_by: ["{range_start}"]
        followed_by: ["{range_end}"]
        say: (to||through|dash|minus|and)
        unlike: [number]
        example: 5 - 10 -> five to ten
      - name: dash between times of day
        kind: range
        match: '(?<=\d ?(?i:[ap]\.?m\.?) ?)-(?= ?\d)'
        say: (to||till|until|through)
        example: 9am-5pm -> nine am to five pm
      - name: dash in a code
        match: '(?<=(?<!\p{L})\p{Lu}{1,4})-(?=\d{3})'
        say: (|dash|hyphen)
        example: AB-4491 -> ab four thousand four hundred ninety one
      - name: sign
        match: '(?<![\w%)-])-(?=\p{Sc}?\.?\d)'
        say: (minus|negative)
        example: -3 -> minus three
      - name: percent
        # In a range, the first sign may go unsaid.
        match: '(?<=\d)%'
        followed_by: ["-{percentage}", "- {percentage}", " to {percentage}", " and {percentage}", " or {percentage}"]
        say: (percent|)
        example: 5% to 10% -> five percent to ten percent
      - name: comparison
        match: '(?<![<>-])(?P<s>{comparison})'
        followed_by: ["{signed_amount}"]
        say: "{s:comparison}"
        example: p < 5 -> p less than five
      - name: plus or minus
        match: '\+/-'
        say: (plus or minus|plus minus)
        example: +/-5 -> plus or minus five
      - name: plus
        match: '\+(?=\d)'
        not_preceded_by: ["{addend}"]
        say: (plus|positive|)
        example: +3 -> plus three
      - name: per
        match: '(?<=\d ?(?:[\p{L}%]{0,7}|cu ft)(?:/\p{L}{1,3}\d?)?)/(?P<u>(?i:{per})){end}'
        say: "(per|a|an|) {u:per}"
        example: 5 mg/day -> five milligrams per day
      - name: per an amount
        kind: per
        match: '(?<=\d ?(?i:mg|mcg|g|meq|units))/(?=\d)'
        say: (per||in|over|slash)
        example: 250 mg/5 mL -> two hundred fifty milligrams per five milliliters
      - name: star key
        # A number between two stars is in italics, and a star between two numbers multiplies.
        match: '\*(?<![\p{L}*)]\*)(?!\*)(?:(?<=(?<![\w*])[*#][\d*#]{0,30}\d\*)(?=\d)|(?<!\d\*)(?=#?\d++(?!\*(?!\d)))|(?<=(?<![\d*])\d+\*)(?!\w| \d))'
        say: (star|asterisk)
        example: "*67 -> star sixty seven"
      - name: stars around a number
        match: '\*+(?=\d+\*)|(?<=\*\d+)\*+'
        write: " "
        example: "*5* more -> five more"
      - name: pound key
        match: '#(?:(?<=\d#)(?!\w)|(?<=\*\d*#)(?=\d)|(?<!\w#)(?=\d+#))'
        say: (pound|hash|pound sign|hash sign|number sign|hashtag|pounds)
        example: "1234# -> twelve thirty four pound"
      - name: between
        match: '(?P<s>{between})'
        preceded_by: ["{digits}"]
        followed_by: ["{digits}"]
        say: "{s:between}"
        example: 2 x 4 -> two by four
      - name: label
        match: '(?<!\p{L})(?P<l>(?i:{label}))(?: ?\.)?'
        followed_by: ["{digits}"]
        say: ["{l:label}", {when: {0: '.* \.'}, say: "{l:label} point"}]
        example: No. 5 -> number five
      - name: pound of weight
        kind: weight
        match: '(?<!\p{L})(?P<u>(?i:lbs?)){end}(?!'')'
        preceded_by: ["{one}", "{digits}{hyphen}"]
        say: "{u:singular_unit}"
        unlike: [money]
        example: 1 lb -> one pound
      - name: pounds of weight
        kind: weight
        match: '(?<!\p{L})(?P<u>(?i:lbs?)){end}(?!'')'
        preceded_by: ["{numeral}", "{number_word} "]
        say: "{u:plural_unit}"
        unlike: [money]
        example: 5 lb -> five pounds
      - name: unit in the singular
        kind: unit
        match: "{any_unit}"
        preceded_by: ["{one}", "{digits}{hyphen}"]
        say: "{u:singular_unit}"
        example: 1 km of a 5-km run -> one kilometer of a five kilometer run
      - name: unit after a number
        kind: unit
        match: "{any_unit}"
        preceded_by: ["{numeral}", "{numeral} million", "{numeral} billion"]
        say: "{u:plural_unit}"
        example: 2 km -> two kilometers
      - name: side of a runway
        kind: letter
        match: '(?<=(?<![\d.,])(?:[0-2]\d|3[0-6])|(?i:runway|rwy) ?\d\d? ?)(?P<u>L|R|C){end}'
        say: ["{u}", "{u:side}", "{u:letter}"]
        example: runway 27L -> runway twenty seven l
      - name: letter after a number
        kind: letter
        match: '(?P<u>{letter}){end}(?![.&'']\p{L})'
        preceded_by: ["{digits}"]
        say: "{u:letter}"
        example: 5K -> five k
      - name: point of the compass
        kind: letter
        match: '(?<=\d ?° ?)(?P<u>N|S|E|W){end}'
        say: ["{u}", "{u:compass}"]
        example: 45° N -> forty five degrees n
      - name: inches
        kind: letter
        # Only where it touches the number: "in" is far more often the word.
        match: '(?<=\d)in{end}'
        say: (in|inches|inch)
        example: 5in -> five in

    forms:
      # A number with nothing around it to say what it is. From 1100 to 2099 it is most often a year.
      bare:
        - {match: '1[1-9]\d\d|20[1-9]\d', say: "{0:calendar_year}"}
        - {match: '[1-9]\d{6,}(?<!000)', say: "{0:each.digit}"}
        - say: "{0:number}"
      calendar_year:
        - {match: '20(0\d)', say: "{0:cardinal}"}
        - {match: '(?P<a>[1-9][1-9])00', say: "{a:cardinal} hundred"}
        - {match: '(?P<a>[1-9]\d)(?P<b>\d\d)(?<!00)', say: "{a:cardinal} {b:pair}"}
        - {match: '\d\d', say: "{0:pair}"}
        - say: "{0:cardinal}"
      number:
        - {match: '[\d,]+', say: "{0:whole}", only: true}
        - {match: '(?P<f>\.\d+)', say: "(|zero|oh) point {f:decimals}"}
        - {match: '0\.(?P<f>\d+)', say: "(zero||oh|nought) point {f:decimals}"}
        - {match: '0?\.50?', say: ["(a|one|) half", half (a|an|of a|of an|of one), one half of (one|a)]}
        - {match: '(?P<w>(?!0\.)[\d,]+)(?P<f>\.\d+)', say: "{w:whole} point {f:decimals}"}
        - {match: '(?P<w>\d)(?P<f>\.\d)', say: "{w:digit} dot {f:decimals}"}
        - {match: '(?P<w>[1-9][\d,]*)\.(?P<f>{in_eighths})0?', say: "{w:cardinal} and {f:in_eighths}"}
        - {match: '0?\.(?P<f>(?!5){in_eighths})0?', say: "{f:in_eighths} (|of a|of an|of one)"}
        - {match: '0?\.250?', say: quarter (|of a|of an)}
        - {match: '(?P<w>[\d,]+)\.0+', say: "{w:whole}"}
      short_decimal:
        - {match: '(?P<n>.+3)0', say: "{n:number}"}
        - say: "{0:number}"
      decimals:
        - say: "{0:each.digit}"
        - {match: '\.?(?P<f>\d+?)0+', say: "{f:decimals}"}
        - {match: '\.?(?P<f>[1-9]\d)', say: "{f:cardinal}"}
        - {match: '\.?(?P<a>\d)(?P<f>[1-9]\d)', say: "{a:digit} {f:cardinal}"}
      whole:
        - {match: '0', say: "(zero|oh|nought|nil)", only: true}
        - {match: '[1-9]', say: "{0:digit}", only: true}
        - {match: '0\d+', say: "{0:digits}", only: true}
        - say: "{0:by_thousands}"
        - {match: '1(?P<b>\d\d)', say: "hundred {b:rest}"}
        - {match: '1,?(?P<b>\d{3})', say: "thousand {b:rest}"}
        - {match: '(?P<a>[1-9]|[1-9],?\d)(?P<b>\d\d)(?<!00)', say: "{a:cardinal} {b:pair}"}
        - {match: '(?P<a>[1-9]0)00', say: "{a:cardinal} hundred"}
        - {match: '(?P<a>[1-9],?[1-9])(?P<b>\d\d)', say: "{a:cardinal} hundred {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>\d{3})', say: "{a:group} thousand {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>\d{3},?\d{3})', say: "{a:group} million {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>(?!000)\d{3}),?000', say: "{a:cardinal} point {b:decimals} million"}
        - {match: '(?P<a>\d{1,3}),?500,?000', say: "{a:cardinal} and a half million"}
        - {match: '500,?000', say: half a million}
        - {match: '(?P<a>[1-9]\d?),?(?P<f>[27]5)0,?000', say: "{a:cardinal} and {f:in_eighths} million"}
        - {match: '(?P<f>[27]5)0,?000', say: "{f:in_eighths} (of a|) million"}
        # An altitude, as pilots say it.
        - {match: '(?P<a>1\d),?(?P<b>[05]00)', say: "{a:each.digit} thousand {b:rest}"}
        - {match: '1,?000,?000', say: million}
        - {match: '\d+', say: "{0:digits}"}
        - {match: '[\d,]{30,}', say: "{0:each.digit}"}
      # Each group alone, since groups recur far more often than whole amounts.
      by_thousands:
        - {match: '(?P<a>[1-9]\d?\d?),?(?P<b>(?!000)[0-9]{3})', say: "{a:cardinal} thousand {b:cardinal}", only: true}
        - say: "{0:cardinal}"
      group:
        - say: "{0:cardinal}"
        - {match: '(?P<a>[1-9])(?P<b>\d\d)(?<!00)', say: "{a:digit} {b:pair}"}
        - {match: '1(?P<b>\d\d)', say: "hundred {b:rest}"}
      rest:
        - {match: '[0,]+', say: [""], only: true}
        - {match: '0*(?P<n>\d{1,3})', say: "{n:group}", only: true}
        - say: "{0:cardinal}"
      pair:
        - {match: '0(?P<d>\d)', say: "(oh|zero) {d:digit}", only: true}
        - say: "{0:cardinal}"
      digits:
        - say: "{0:each.digit}"
        - {match: '(?P<a>\d{0,6}?)(?P<d>\d)(?P=d)(?P<b>\d{0,6})', say: "{a:each.digit} double {d:digit} {b:each.digit}"}
        - {match: '(?P<a>\d{0,6}?)(?P<d>\d)(?P=d){2}(?P<b>\d{0,6})', say: "{a:each.digit} triple {d:digit} {b:each.digit}"}
        - {match: '0(?P<d>[1-9])', say: "{d:digit}"}
        - {match: '0(?P<n>[1-9]\d\d?)', say: "(oh|zero) {n:group}"}
        - {match: '(?P<a>\d\d)(?P<b>\d\d)(?P<c>\d\d)', say: "{a:pair} {b:pair} {c:pair}"}
      digit_groups:
        - say: "{0:each.digit}"
        - {match: '(?P<a>\d+)-(?P<b>\d+)', say: "{a:whole} (to|through) {b:whole}"}
        - say: "{0:groups}"
        - {match: '[\d-]+', say: "{0:dashed}"}
      groups:
        - {match: '\D*(?P<a>\d+)\D+(?P<rest>\d.*)', say: "{a:digit_group} {rest:groups}", only: true}
        - say: "{0:digit_group}"
      digit_group:
        - {match: '0(?P<b>[1-9]00)', say: ["{0:each.digit}", "(oh|zero) {b:cardinal}"], only: true}
        - {match: '(?P<a>1)?(?P<b>[1-9]00)', say: "{a:digit} {b:cardinal}"}
        - {match: '(?P<a>\d\d?)(?P<b>\d\d)(?<!00)', say: ["{0:each.digit}", "{a:calendar_year} {b:pair}"], only: true}
        - say: ["{0:each.digit}", "{0:calendar_year}"]
      dashed:
        - {match: '(?P<a>\d+)-(?P<rest>.+)', say: "{a:each.digit} dash {rest:dashed}", only: true}
        - say: "{0:each.digit}"
      dotted:
        - {match: '(?P<a>\d+)\.(?P<rest>.+)', say: "{a:whole} (point|dot) {rest:dotted}", only: true}
        - say: "{0:whole}"
      nth:
        - say: "{0:ordinal}"
        - {match: '100', say: hundredth}
        - {match: '1(?P<b>\d\d)(?<!00)', say: "hundred {b:ordinal}"}
        - {match: '1,?000', say: thousandth}
        - {match: '(?P<a>[1-9])(?P<b>[1-9]\d)', say: "{a:digit} {b:ordinal}"}
        - {match: '(?P<a>[1-9])0(?P<b>[1-9])', say: "{a:digit} oh {b:ordinal}"}
        - {match: '[\d,]{30,}', say: "{0:each.digit}"}
      plural:
        - {match: '(?P<c>[1-9]\d?)?(?P<d>[1-9]0)', say: ["{c:cardinal} {d:decade}"]}
        - {match: '(?P<c>[1-9])(?P<d>[1-9]0)', say: "{c:cardinal} hundred {d:decade}"}
        - {match: '1(00|,?000)', say: "{0:power}", only: true}
        - {match: '[\d,]*[1-9]0', say: "{0:whole} s", only: true}
        - {match: '\d*(?<!1)6', say: "{0:bare}es", only: true}
        - say: "{0:bare}s"

      mixed_number:
        - {match: '(?P<w>\d+)(?:[ -]| ?(?=\D))(?P<f>\d+/\d+\w*|{vulgar})', say: "{w:whole} (and|) {f:added}", only: true}
        - say: "{0:fraction}"
      added:
        - {match: '1/2|½', say: "(a|one) half"}
        - {match: '1/4|¼', say: "(a|one) quarter"}
        - say: "{0:fraction}"
      fraction:
        - {match: '{vulgar}', say: "{0:vulgar:fraction}", only: true}
        - {match: '1/2', say: ["(one|a|) half", half (a|an)]}
        - {match: '1/(?P<d>[3-9]|1[026]|20|32|64|1000?|\d+(?=\D))\D*', say: "(one|a|an) {d:denominator}"}
        - {match: '(?P<n>[2-9])/(?P<d>[3-9]|1[026]|20|32|64|1000?|\d+(?=\D))\D*', say: "{n:cardinal} {d:denominator}s"}
        - {match: '(?=24/7$|9/11$|(?P<same>\d+)/(?P=same)$)(?P<n>\d+)/(?P<d>\d+)', say: "{n:bare} {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>\d+)\D*', say: "{n:bare} (over|slash|out of|to) {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>\d\d+|[5-9])\D*', say: "{n:bare} {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>[1-9]\d*)\D*', say: "{n:cardinal} {d:denominator}(s|)"}
        - {match: '(?P<m>1[0-2]|0?[1-9])/(?P<d>{day})', say: "{m:month_number} (|the) {d:ordinal}"}
        # A card's expiry date.
        - {match: '(?P<m>1[0-2]|0[1-9])/(?P<y>(?:20)?[23]\d)', say: "{m:month_number} (|of) {y:calendar_year}"}
      as_decimal:
        - {match: '(?P<w>\d+)(?:[ -]| ?(?=\D))(?P<f>\d/\d|{vulgar})', say: "{w:cardinal} point {f:decimals_of:decimals}", only: true}
        - say: "(zero||oh|nought) point {0:decimals_of:decimals}"
      denominator:
        - {match: '4', say: quarter}
        - {match: '2', say: "(halve|half)", only: true}
        - say: "{0:nth}"

      last_day:
        - say: ["(to|through|and) (|the) {0:ordinal}", "(to|through|and) {0:cardinal}"]
      last_verse:
        - say: "(to|through|and) {0:cardinal}"
      level:
        - say: ["{0:each.digit}", "{0:whole}"]
        - {match: '0(?P<n>\d\d)', say: "{n:each.digit}"}
      numeric_date:
        - {match: '(?P<y>\d{4})\D(?P<m>1[0-2]|0?[1-9])\D(?P<d>{day})', say: &date [
            "{m:month_number} (|the) {d:ordinal} {y:calendar_year}", "(the|) {d:ordinal} (of|) {m:month_number} {y:calendar_year}"]}
        - {match: '(?P<m>1[0-2]|0?[1-9])\D(?P<d>{day})\D(?P<y>\d+)', say: *date}
        - {match: '(?P<d>{day})\D(?P<m>1[0-2]|0?[1-9])\D(?P<y>\d+)', say: *date}
        - {match: '(?P<a>\d+)\D(?P<b>\d+)\D(?P<c>\d+)', say: ["{a:bare} {b:bare} {c:bare}", "{a:calendar_year} slash {b:calendar_year} slash {c:calendar_year}"]}
      time:
        - {match: '(?P<h>\d+)\D00', say: "{h:hour} (|o'clock|oh oh|zero zero)"}
        - {match: '(?P<h>0\d|1[3-9]|2\d)\D00', say: "{h:hour} hundred (|hours)"}
        - {match: '(?P<h>\d+)\D(?P<m>\d\d)(?<!00)', say: ["{h:hour} {m:pair}", "{m:past} (past|after) {h:hour}", "(|chapter) {h:cardinal} (to|verse|verses) {m:cardinal}"]}
        - {match: '(?P<h>\d+)\D(?P<m>[345]\d)', say: "{m:until} (to|till|of) {h:next_hour}"}
        - {match: '(?P<h>\d+):(?P<m>\d\d)', say: "{h:cardinal} minute(s|) (and|) {m:cardinal} second(s|)"}
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:hour} {m:pair} {s:pair}", "{h:cardinal} hour(s|) {m:cardinal} minute(s|) (and|) {s:cardinal} second(s|)"]
      hour:
        - say: ["{0:cardinal}", "{0:afternoon}"]
        - {match: '0\d', say: "{0:pair}"}
      past:
        - {match: '15', say: "(|a) quarter"}
        - {match: '30', say: half}
        - say: "{0:cardinal} (|minutes)"

      money:
        - {match: '(?P<a>\D*(?P<c>\p{Sc}) ?\d.*?)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\p{Lu}*(?!(?P=c))\p{Sc}.+)', say: "{a:money} {to:joiner} {b:money}", only: true}
        # Two prices have more readings than the limit allows, so the likeliest come first.
        - match: '(?=.*\.\d\d(?!\d))(?P<c>\D+?) ?(?P<a>{amount})(?P<to> ?- ?| (?i:to|and|or) )\D+(?P<b>{amount})(?: (?i:{currency_word}))?'
          only: true
          say: ["{0:two_prices}", "{a:number} {to:joiner} {b:number} {c:currency}", "{0:price_range}"]
        - match: '(?P<c>\D+?) ?(?P<a>{amount})(?P<as>{money_size})?(?P<to> ?- ?| (?i:to|and|or) )\D*?(?P<b>{amount})(?P<bs>{money_size})?\D*'
          only: true
          say:
            - "{a:sum} {as:size} {to:joiner} {b:sum} {bs:size} {c:currency}"
            - "{a:sum} {to:joiner} {b:sum} {bs:size} {c:currency}"
            - "{a:sum} {as:size} {c:many} {to:joiner} {b:sum} {bs:size} (|{c:currency})"
            - "{0:price_range}"
        - {match: '(?P<c>\D+?) ?(?P<a>{amount})(?P<z>{money_size})\D*', say: "{a:sum} {z:size} {c:currency}"}
        - {match: '(?P<p>\D+? ?{amount})(?!{money_size})(?: \D*)?', say: "{p:price}"}
        - {match: '\$ ?(?P<a>[\d,]*\d)(?:\.00)?(?P<z>{money_size})?+\D*', say: "{a:cardinal} {z:size} (us dollars|bucks)"}
        - {match: '\$ ?(?P<a>\d+)(?P<f>\.\d+)(?P<z>{size})\D*', say: "{a:cardinal} point {f:decimals} {z:size} us dollars"}
        - {match: '(?P<c>\D+?) ?1(?P<z>{size})\D*', say: "{z:size} {c:currency}"}
        - {match: '(?P<c>\D+?) ?(?P<a>[\d,]+)\.5(?P<z>{size})\D*', say: "{a:number} {z:size} and a half {c:currency}"}
        - {match: '\D+?(?P<a>\d+)[kK]', say: "{a:cardinal} (k|grand)"}
      # In a range or before a scale. It is not said digit by digit there, and its readings multiply.
      sum:
        - {match: '[1-9]\d\d?', say: "{0:group}", only: true}
        - {match: '(?P<w>[1-9]\d\d?)(?P<f>\.(?!(?:0+|50?|[27]5)$)\d+)', say: "{w:group} point {f:decimals}", only: true}
        - say: "{0:number}"
      price_range:
        - {match: '\D+0?\.(?P<a>\d\d)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+0?\.\d\d)(?: cents)?', say: "{a:cardinal} {to:joiner} {b:full_price}"}
        - {match: '(?P<a>\D+?[\d.,]+)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+[\d.,]+)\D*', say: "{a:price} {to:joiner} {b:price}"}
      two_prices:
        - match: '(?P<a>\D+{amount})(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+{amount})(?: \D*)?'
          say: ["{a:full_price} {to:joiner} {b:full_price}", "{a:short_price} {to:joiner} {b:short_price}"]
      short_price:
        - {match: '\D+(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {f:pair}"}
        - {match: '(?P<c>\D+?) ?1\.(?P<f>\d\d)(?<!00)', say: "a {c:one_of_money} {f:pair}"}
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {c:name_of_money} {f:pair}"}
      full_price:
        - {match: '(?P<c>\D+?) ?0?\.01', say: "one {c:cent.one}", only: true}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>(?!00?$)\d\d?)', say: "{f:hundredths} {c:cent}", only: true}
        - {match: '(?P<c>\D+?) ?1(?:\.00?)?', say: "one {c:one_of_money}", only: true}
        - {match: '(?P<c>\D+?) ?(?P<w>[\d,]+)(?:\.00?)?', say: "{w:cardinal} {c:name_of_money}", only: true}
        - {match: '(?P<w>(?P<c>\D+?) ?[\d,]+)\.01', say: "{w:full_price} and one {c:cent.one}", only: true}
        - {match: '(?P<w>(?P<c>\D+?) ?[\d,]+)\.(?P<f>\d\d?)', say: "{w:full_price} and {f:hundredths} {c:cent}", only: true}
        - {match: '(?P<c>\D+?) ?(?P<a>{amount})', say: "{a:number} {c:name_of_money}"}
      many:
        - {match: '\$', say: dollars, only: true}
        - say: "{0:currency}"
      name_of_money:
        - say: ["{0:currency}", "{0:code}"]
      one_of_money:
        - say: ["{0:currency.one}", "{0:code.one}"]
      hundredths:
        - {match: '\d', say: "{0:tenths}", only: true}
        - say: "{0:cardinal}"
      price:
        - {match: '(?P<c>\D+?) ?0?\.01', say: "(one|a) {c:cent.one}"}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>\d\d)(?<!00)', say: "{f:cardinal} {c:cent}"}
        - {match: '(?P<c>\D+?) ?1(?:\.00)?', say: "(one|a) {c:currency.one}"}
        - {match: '\$ ?1', say: (one|a) buck}
        - {match: '(?P<c>\D+?) ?(?P<w>[\d,]+)\.00', say: "{w:whole} {c:currency}"}
        - {match: '\D+[1-9][\d,]*\.01', say: "{0:full_price}"}
        - {match: '(?P<c>\D+?) ?1\.(?P<f>\d\d)(?<!00)', say: "(one|a|) {c:currency.one} (and|) {f:cardinal} ({c:cent}|)"}
        - match: '(?P<c>\D+?) ?(?P<w>[\d,]+)\.(?P<f>\d\d)(?<!00)'
          say: ["{w:whole} {c:currency} (and|) {f:cardinal} ({c:cent}|)", "{w:whole} {c:currency} {f:pair}"]
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {f:pair}"}
        - {match: '(?P<c>\D+?) ?(?P<a>[\d.,]+)', say: "{a:number} {c:currency}"}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>[1-9])', say: "{f:tenths} {c:cent}"}
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9][\d,]*)\.(?P<f>[1-9])', say: "{w:cardinal} {c:currency} (and|) {f:tenths} ({c:cent}|)"}
        - {match: '(?P<c>\D+?) ?0\.(?P<f>\d\d)(?<!00)', say: "zero {c:currency} (and|) {f:cardinal} {c:cent}"}
      # The code may stand on either side.
      coded_price:
        - {match: '(?=.*?(?P<c>\p{L}+))\D*?(?<!\.)0?\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?', say: "{f:cardinal} {c:cent}"}
        - {match: '(?=.*?(?P<c>\p{L}+))\D*1(?:\.00)?(?: ?(?P=c))?', say: "(one|a) {c:code.one}"}
        - {match: '(?=.*?(?P<c>\p{L}+))\D*1\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?', say: "(one|a) {c:code.one} (and|) {f:cardinal} ({c:cent}|)"}
        - match: '(?=.*?(?P<c>\p{L}+))\D*(?P<w>[1-9][\d,]*)\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?'
          say: ["{w:cardinal} {c:code} (and|) {f:cardinal} ({c:cent}|)", "{w:cardinal} {f:pair} (|{c:code}|{c})"]
        - {match: '\p{Sc} ?(?P<w>[\d,]+)\.00 ?(?P<c>\p{L}+)', say: "{w:whole} {c:code}"}
      size:
        # The filler stays, for the step that deals with fillers.
        - {match: '(?P<uh>{hesitation})(?P<z>\w+)', say: "{uh} {z:scale}", only: true}
        - {match: '[ -]?(?P<z>.+)', say: ["{z:scale}", "{z:short_scale}"]}
      joiner:
        - {match: ' ?- ?', say: "(to|and|)", only: true}
        - say: "{0}"
      singular_unit:
        - say: ["{0:unit.one}", "{0:long_unit.one}", "{0}"]
      plural_unit:
        - say: ["{0:unit}", "{0:long_unit}", "{0}"]

    tables:
      digit: {0: [zero, oh], 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
      decade: {10: tens, 20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies,
        80: eighties, 90: nineties}
      power: {100: [hundreds, one hundreds], 1000: [thousands, one thousands], "1,000": [thousands, one thousands]}
      vulgar: {¼: 1/4, ½: 1/2, ¾: 3/4, ⅐: 1/7, ⅑: 1/9, ⅒: 1/10, ⅓: 1/3, ⅔: 2/3, ⅕: 1/5, ⅖: 2/5, ⅗: 3/5, ⅘: 4/5,
        ⅙: 1/6, ⅚: 5/6, ⅛: 1/8, ⅜: 3/8, ⅝: 5/8, ⅞: 7/8}
      in_eighths: {5: [a half, one half], 25: [a quarter, one quarter, one fourth], 75: [three quarters, three fourths],
        125: [an eighth, one eighth], 375: three eighths, 625: five eighths, 875: seven eighths}
      decimals_of: {1/2: "5", ½: "5", 1/4: "25", ¼: "25", 3/4: "75", ¾: "75", 1/8: "125", ⅛: "125", 3/8: "375", ⅜: "375",
        5/8: "625", ⅝: "625", 7/8: "875", ⅞: "875"}
      tenths: {1: ten, 2: twenty, 3: thirty, 4: forty, 5: fifty, 6: sixty, 7: seventy, 8: eighty, 9: ninety}
      number_word: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
        fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
        hundred, thousand, million, billion, trillion, lakh, crore, half]
      # Before these, a decimal's point is always said: 1.25 mg is not "one twenty five".
      measure: [degrees, grams, milligrams, micrograms, kilograms, kilos, ounces, liters, litres,
        milliliters, millilitres, units, tablets, meters, metres, kilometers, kilometres, miles, inches, g, mg, mcg, μg,
        kg, lb, lbs, oz, l, ml, iu, meq, mmol, m, mm, cm, km]
      small_count: [one, two, three, four, five, six, seven, eight, nine]
      below_hundred: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
        sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
      # What a size is counted in, besides units: "four 12 packs".
      counted: [pack, packs, packets, piece, count, basis, dollar, dollars, euro, euros, pound, pounds, cent, people,
        milligram, microgram, gram,
        ounce, liter, litre, milliliter, gallon, inch, foot, meter, metre, mile, unit, seater, second, seconds, minute,
        minutes, hour, hours, day, days, week, weeks, month, months, year, years, times]
      how_often: {1: [once, one time], 2: twice, 3: thrice}
      interval: {h: [h, hours, hour], hr: [hours, hour, hr], hrs: [hours, hrs], min: [minutes, minute, min]}
      side: {L: left, R: right, C: center}
      compass: {N: north, S: south, E: east, W: west}
      book: [genesis, gen, exodus, leviticus, deuteronomy, deut, joshua, judges, samuel, kings, chronicles, psalm, psalms,
        proverbs, ecclesiastes, isaiah, jeremiah, ezekiel, hosea, amos, micah, matthew, luke, john, acts, romans,
        corinthians, galatians, ephesians, philippians, colossians, hebrews, revelation]
      scale: [hundred, thousand, million, billion, trillion, lakh, crore]
      short_scale: {k: [thousand, k, grand], m: [million, m], mm: million, mn: million, mil: [million, mil],
        mln: million, b: [billion, b], bn: billion, bln: billion, tn: trillion}
      month: {january: january, february: february, march: march, april: april, may: may, june: june, july: july,
        august: august, september: september, october: october, november: november, december: december,
        jan: [january, jan], feb: [february, feb], mar: march, apr: april, jun: june, jul: july, aug: [august, aug],
        sep: september, sept: [september, sept], oct: [october, oct], nov: [november, nov], dec: [december, dec]}
      month_number: {1: january, 2: february, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august, 9: september,
        01: january, 02: february, 03: march, 04: april, 05: may, 06: june, 07: july, 08: august, 09: september,
        10: october, 11: november, 12: december}
      until: {35: twenty five, 40: twenty, 45: [quarter, a quarter], 50: ten, 55: five}
      next_hour: {1: two, 2: three, 3: four, 4: five, 5: six, 6: seven, 7: eight, 8: nine, 9: ten, 10: eleven,
        11: twelve, 12: one}
      afternoon: {13: one, 14: two, 15: three, 16: four, 17: five, 18: six, 19: seven, 20: eight, 21: nine, 22: ten,
        23: eleven, 24: twelve, 0: twelve, 00: twelve}
      currency_word: [dollars, dollar, euros, euro, pounds, yen, rupees, cents]
      between: {x: [by, times, x], ×: [times, by], "*": times, ":": [to, "", colon], /: ["", slash, over, out of],
        ^: to the power of}
      comparison: {"<": [less than, under, below], ">": [greater than, more than, over, above],
        ≤: &at_most [less than or equal to, at most], "<=": *at_most, ≥: &at_least [greater than or equal to, at least],
        ">=": *at_least}
      per: {second: second, sec: second, minute: minute, min: minute, hour: hour, hr: hour, day: day, night: night,
        week: week, wk: week, month: month, mo: month, year: year, yr: year, share: share, person: person, unit: unit,
        ton: ton, barrel: barrel, gallon: gallon, kg: [kilogram, kilo], lb: pound, l: liter, ml: milliliter,
        dl: deciliter, μl: microliter, g: [gram, g], h: [hour, h], d: [day, d], s: [second, s],
        dose: dose, m2: [square meter, meter squared],
        m²: [square meter, meter squared], m3: cubic meter, m³: cubic meter, cm3: cubic centimeter,
        cm³: cubic centimeter, mol: mole, mile: mile,
        oz: ounce, ounce: ounce, acre: acre, ha: hectare, bbl: barrel, kwh: kilowatt hour, mwh: megawatt hour,
        quarter: quarter, user: user}
      label: {"#": [number, "", hash, pound], No.: [number, no], no: [no, number], ext: [extension, ext], nos: numbers, №: number, §: section,
        p: [p, page], pp: [pp, pages], vol: [volume, vol], fig: [figure, fig], ch: [chapter, ch], chap: chapter,
        sec: [section, sec], art: [art, article], ca: [ca, circa], c: [c, circa], v: [v, version, verse],
        x: [x, times, extension], rwy: [runway, rwy], hdg: [heading, hdg], fy: [fy, fiscal, fiscal year],
        "~": [about, approximately, around, ""]}
      # After a number, one letter may be a unit, a scale or part of a name, so it stays a letter by default.
      letter:
        m: [m, meters, meter, million, minutes]
        M: [m, million, meters]
        k: &thousand [k, thousand, kilometers]
        K: *thousand
        b: &billion [b, billion]
        B: *billion
        x: &times [x, times]
        X: *times
        g: [g, grams, gram]
        l: &liters [l, liters, liter]
        L: *liters
        h: [h, hours, hour]
        s: [s, seconds, second, shillings, shilling]
        d: [d, days, day, pence]
        t: [t, tons, ton, tonnes]
        p: [p, pence]
        c: [c, cents]
        V: [v, volts, volt]
        W: [w, watts, watt]
        A: [a, amps, amperes, amp]
        F: [f, fahrenheit, degrees fahrenheit, degrees f]
        C: [c, celsius, centigrade, degrees celsius, degrees centigrade, degrees c]
        U: &units [u, units, unit]
        u: *units
        Z: [z, zulu]
        '"': ["", inches, inch]
        "'": ["", feet, foot, minutes]

    nouns:
      currency:
        $: dollar(s)
        US$: [us dollar(s), dollar(s)]
        C$: [canadian dollar(s), dollar(s)]
        A$: [australian dollar(s), dollar(s)]
        HK$: [hong kong dollar(s), dollar(s)]
        NZ$: [new zealand dollar(s), dollar(s)]
        S$: [singapore dollar(s), dollar(s)]
        CA$: [canadian dollar(s), dollar(s)]
        AU$: [australian dollar(s), dollar(s)]
        NT$: [taiwan dollar(s), new taiwan dollar(s), dollar(s)]
        R$: [real/reais, brazilian real/brazilian reais]
        £: [pound(s), pound(s) sterling, quid/quid]
        €: euro(s)
        ¥: [yen/yen, yuan/yuan]
        ₹: rupee(s)
        ₩: won/won
        ₽: ruble(s)
        ₪: shekel(s)
        ₦: naira/naira
        ₱: peso(s)
        ₺: lira/lira
      cent: {$: &cent cent(s), US$: *cent, C$: *cent, A$: *cent, HK$: *cent, €: *cent, £: [penny/pence, p/p],
        R$: centavo(s), ₹: paisa/paise, ₽: kopeck(s), NZ$: *cent, S$: *cent, CA$: *cent, AU$: *cent, USD: *cent,
        EUR: *cent, CAD: *cent, AUD: *cent, NZD: *cent, SGD: *cent, HKD: *cent, GBP: [penny/pence, p/p]}
      # Not those that are mostly something else before a number, as TRY and ILS are.
      code: {USD: [us dollar(s), dollar(s), united states dollar(s)], EUR: euro(s), GBP: [pound(s), pound(s) sterling, british pound(s)],
        CHF: [swiss franc(s), franc(s)], JPY: [yen/yen, japanese yen/japanese yen],
        CNY: [yuan/yuan, chinese yuan/chinese yuan, renminbi/renminbi], RMB: [rmb/rmb, yuan/yuan, renminbi/renminbi],
        CAD: canadian dollar(s), AUD: australian dollar(s), NZD: new zealand dollar(s), HKD: hong kong dollar(s),
        SGD: singapore dollar(s), TWD: [taiwan dollar(s), new taiwan dollar(s)], INR: [rupee(s), indian rupee(s)],
        Rs: rupee(s), Rs.: rupee(s), PKR: [pakistani rupee(s), rupee(s)], MXN: [mexican peso(s), peso(s)],
        ARS: [argentine peso(s), peso(s)], CLP: [chilean peso(s), peso(s)], COP: [colombian peso(s), peso(s)],
        PHP: [philippine peso(s), peso(s)], BRL: [real/reais, brazilian real/brazilian reais],
        NOK: [norwegian krone(r), krone(r)], SEK: [swedish krona/swedish kronor, krona/kronor],
        DKK: [danish krone(r), krone(r)], PLN: [zloty(s), polish zloty(s)], CZK: [czech koruna(s), koruna(s)],
        HUF: [forint(s), hungarian forint(s)], RUB: [ruble(s), russian ruble(s)], KRW: [won/won, korean won/korean won],
        ZAR: [rand/rand, south african rand/south african rand], AED: dirham(s), SAR: [riyal(s), saudi riyal(s)],
        THB: [baht/baht, thai baht/thai baht], IDR: rupiah/rupiah, MYR: ringgit/ringgit, NGN: naira/naira}
      # Units whose case matters: mW is not MW.
      unit: {$: dollar(s), €: euro(s), £: pound(s), ¢: cent(s), °: degree(s), ‰: per mille/per mille,
        °C: [degree(s) celsius, degree(s) c, degree(s) centigrade, celsius/celsius],
        °F: [degree(s) fahrenheit, degree(s) f, fahrenheit/fahrenheit],
        ° C: degree(s) celsius, ° F: degree(s) fahrenheit,
        mm: millimeter(s), nm: [nanometer(s), nautical mile(s)], μm: [micrometer(s), micron(s)], ms: millisecond(s), ns: nanosecond(s),
        m²: square meter(s), m2: square meter(s), m³: cubic meter(s), m3: cubic meter(s), m/s: meter(s) per second,
        mi: mile(s), ha: hectare(s), mW: milliwatt(s), MW: megawatt(s), mV: millivolt(s), mA: milliamp(s),
        Mb: megabit(s), Gb: gigabit(s), kb: [kilobit(s), kilobyte(s)], MB: [megabyte(s), meg(s)], GB: [gigabyte(s), gig(s)],
        KB: kilobyte(s), kB: kilobyte(s), TB: terabyte(s), gb: gigabyte(s), mb: megabyte(s),
        sec: second(s), gal: gallon(s), pt: [point(s), pint(s)], qt: quart(s), cal: calorie(s), Ah: amp hour(s), AH: amp hour(s),
        mM: millimolar/millimolar, MM: [millimeter(s), million/million], μL: microliter(s),
        cc: [cc/cc, cubic centimeter(s)], Pa: pascal(s), Ω: ohm(s), bp: [basis point(s), bip(s)],
        IU: [international unit(s), unit(s), i u/i u], NM: [nautical mile(s), mile(s)], ng: nanogram(s), pg: picogram(s),
        kN: kilonewton(s), kn: knot(s), MPa: megapascal(s), mo: month(s), gm: gram(s), deg: degree(s),
        μs: microsecond(s), Nm: newton meter(s), Mbit: megabit(s), Gbit: gigabit(s), kDa: kilodalton(s),
        yo: &age [yo/yo, year(s) old], y/o: *age}
      long_unit: {km: kilometer(s), cm: centimeter(s), kg: [kilogram(s), kilo(s)], mg: milligram(s), mcg: [microgram(s), mic(s)],
        μg: microgram(s), ml: [milliliter(s), mil(s)], dl: deciliter(s), lb: pound(s), lbs: pound(s), oz: ounce(s),
        fl oz: fluid ounce(s), ft: foot/feet, yd: yard(s), yds: yard(s), cwt: hundredweight/hundredweight, tsp: teaspoon(s), tbsp: tablespoon(s),
        km²: &square square kilometer(s), km2: *square, sq km: *square, sq mi: square mile(s), sq. mi: square mile(s), mi²: square mile(s),
        sq ft: &feet square foot/square feet, sq. ft: *feet, ft²: *feet, sq m: square meter(s),
        cm²: square centimeter(s), cm³: cubic centimeter(s), cu ft: cubic foot/cubic feet,
        /mi²: &sparse [per square mile/per square mile, per square miles/per square miles], /mi2: *sparse,
        /km²: &density [per square kilometer/per square kilometer, per square kilometers/per square kilometers], /km2: *density, /sq mi: *sparse,
        mph: [mile(s) per hour, mile(s) an hour], km/h: &speed [kilometer(s) per hour, kilometer(s) an hour], kph: *speed,
        kmh: *speed, mpg: mile(s) per gallon, rpm: [rpm/rpm, revolution(s) per minute], bpm: beat(s) per minute,
        hz: hertz/hertz, khz: kilohertz/kilohertz, mhz: megahertz/megahertz, ghz: gigahertz/gigahertz,
        kw: kilowatt(s), gw: gigawatt(s), kwh: kilowatt hour(s), mwh: megawatt hour(s), gwh: gigawatt hour(s),
        kv: [kv/kv, kilovolt(s)], mah: milliamp hour(s), hp: horsepower/horsepower, db: decibel(s), kcal: kilocalorie(s),
        kj: kilojoule(s), kpa: kilopascal(s), psi: [psi/psi, pound(s) per square inch], mmhg: &mercury millimeter(s) of mercury,
        mm hg: *mercury,
        mg/dl: milligram(s) per deciliter, mg/kg: milligram(s) per kilogram, mmol: millimole(s), ppm: part(s) per million,
        kbps: kilobit(s) per second, mbps: megabit(s) per second, gbps: gigabit(s) per second, fps: frame(s) per second,
        bps: [basis point(s), bip(s), bit(s) per second], min: minute(s), hr: hour(s), yr: year(s),
        mins: minute(s), secs: second(s), hrs: hour(s), yrs: year(s),
        wk: week(s), wks: week(s), mos: month(s), pts: point(s), ppt: [percentage point(s), point(s)],
        meq: milliequivalent(s), μmol: micromole(s), umol: micromole(s), nmol: nanomole(s), pmol: picomole(s),
        miu: milli international unit(s), ug: microgram(s), kt: [knot(s), karat(s), kiloton(s)], kts: knot(s),
        hpa: hectopascal(s), inhg: inch of mercury/inches of mercury, fpm: foot per minute/feet per minute,
        mi2: square mile(s), ft2: *feet, sqft: *feet, cm2: square centimeter(s), cm3: cubic centimeter(s),
        km³: &cubic cubic kilometer(s), km3: *cubic, twh: terawatt hour(s), bbl: barrel(s), bpd: barrel(s) per day,
        bn: billion/billion, mn: million/million, pct: percent/percent}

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

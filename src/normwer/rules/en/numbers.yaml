# The written forms of English that hold digits. Not a profile: written.yaml places its steps around this one.
format: 2
extends: forms.yaml
steps:
  - name: numbers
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
        entity: amount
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
        entity: amount
        match: '(?P<c>{currency}) ?(?P<a>\d+[ -][13]/[248]|\d* ?[¼½¾])(?P<z>{size})?(?![\d/])'
        say: "({a:mixed_number}|{a:as_decimal}) {z:size} {c:currency}"
        example: $2½ million -> two and a half million dollars
      - name: money with a sign
        kind: money
        entity: amount
        match: '{currency} ?{number}{money_size}?{up_to}?(?: (?i:{currency_word}){end})?'
        say:
          - "{0:money}"
          - {when: {0: '.*\.\d\d cents'}, say: "{0:money} cents"}
        example: $2.5 million -> two point five million dollars
      - name: money with a code
        kind: money
        entity: amount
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
        entity: date
        match: '(?<!\p{L})(?P<m>(?i:{month}))(?: ?\.)? (?P<d>{day}){nth}?(?:-(?P<last>{day}){nth}?)?{end}(?![.:]\d|,\d{3}(?!\d))'
        not_followed_by: ["%"]
        say:
          - "{m:month} (|the) {d:ordinal} {last:last_day}"
          - "{m:month} {d:cardinal} {last:last_day}"
          - "(the|) {d:ordinal} {last:last_day} of {m:month}"
        example: Oct. 15 -> october fifteenth
      - name: day and month
        kind: date
        entity: date
        match: '(?:(?<!\p{L})(?i:the) )?(?<![\d.,:])(?P<d>{day}){nth}?[ -](?P<m>(?i:{month})){end}(?:-(?=\d))?'
        say: ["(the|) {d:ordinal} (of|) {m:month}", "(|the) {d:cardinal} (|of) {m:month}", "{m:month} (|the) {d:ordinal}"]
        example: 26 June -> the twenty sixth of june
      - name: date in digits
        kind: date
        entity: date
        match: '(?=\d+[-/.])(?:(?:1[5-9]|20)\d\d(?P<mark>[-/.])[01]?\d(?P=mark){day}|[0-3]?\d(?P<mark>[-/.])[0-3]?\d(?P=mark)(?:1[5-9]|20)\d\d|[0-3]?\d/[0-3]?\d/\d\d)(?![-/.]?\d)'
        say: "{0:numeric_date}"
        ambiguous: true
        example: 2015-06-26 -> june twenty sixth twenty fifteen
      - name: time without a colon
        kind: time
        entity: time
        match: '(?<![\d.,:])(?P<h>1[0-2]|0?[1-9])(?P<m>[0-5]\d)'
        followed_by: ["{half_of_day}"]
        say: [{when: {m: "00"}, say: "{h:hour} (|o'clock)"}, "{h:hour} {m:pair}", "{0:bare}"]
        example: 915 AM -> nine fifteen am
      - name: time that sounds like a year
        kind: time
        entity: time
        match: '(?:1[1-9]|20):[0-5]\d(?<!00)(?![.,:]?\d)'
        say: "{0:time}"
        unlike: [number]
        example: "15:30 -> fifteen thirty"
      - name: time
        entity: time
        match: '(?:2[0-4]|[01]?\d):[0-5]\d(?::[0-5]\d)?(?![.,:]?\d)'
        say: "{0:time}"
        example: "8:45 -> eight forty five"
      - name: time of a race
        kind: time
        entity: time
        match: '(?<![\d.,:])(?P<m>\d\d?):(?P<s>[0-5]\d)\.(?P<f>\d{1,3})(?![.,:]?\d)'
        say:
          - "{m:cardinal} {s:pair} point {f:decimals}"
          - "{m:cardinal} minute(s|) (|and) {s:cardinal} point {f:decimals} seconds"
          - "{m:cardinal} minute(s|) {s:cardinal} second(s|) (and|) {f:cardinal} (hundredths|milliseconds|)"
        example: "2:03.45 -> two oh three point four five"
      - name: time with a dot
        kind: time
        entity: time
        match: '(?:2[0-4]|[01]?\d)\.[0-5]\d'
        followed_by: ["{half_of_day}"]
        say: "{0:time}"
        example: 8.45 pm -> eight forty five pm
      - name: altimeter setting
        kind: number
        entity: measure
        match: '(?:2[89]|3[01])\.\d\d(?!\d)'
        preceded_by: [altimeter, altimeter is, altimeter setting, "altimeter,"]
        say: ["{0:number}", "{0:each.digit}"]
        example: altimeter 29.92 -> altimeter twenty nine point nine two
      - name: decimal that may be a time
        kind: time
        entity: number
        match: '(?<![\d.,])(?:2[0-3]|[01]\d|[1-9])\.(?:15|30|45|(?<=0\d\.)[0-5][05]){unmeasured}(?! (?i:percent|times){end})'
        # Without its zero, the default is that of 5.3.
        say: ["{0:short_decimal}", "{0:time}"]
        example: at 5.30 -> at five point three
      - name: decimal that may be a price or a time
        kind: number
        entity: number
        match: '(?<![\d.,])(?P<w>[1-9]\d?)\.(?P<f>\d\d){unmeasured}'
        say:
          - "{0:number}"
          - {when: {f: "00"}, say: "{w:cardinal} o'clock", only: true}
          - "{w:cardinal} {f:pair}"
          - {when: {w: '1?\d', f: '[0-5][05]'}, say: ["{f:past} past {w:cardinal}", "{f:until} to {w:next_hour}"]}
        example: it is 19.99 -> it is nineteen point nine nine
      - name: chapter and verse
        entity: code
        match: '(?<![\d.,:])(?P<a>\d{1,3}):(?P<b>\d{1,3})(?:-(?P<last>\d{1,3}))?(?![.,:]?\d)'
        preceded_by: ["{book} ", "{book}. "]
        say: "(|chapter) {a:cardinal} (|verse|verses|to|colon) {b:cardinal} {last:last_verse}"
        example: Micah 6:6-8 -> micah six six to eight
      - name: digits with hyphens
        kind: digits
        entity: code
        match: '(?=\(|\d++[-.])(?:\(\d{3}\)\d{3}[- ]\d{4}|\d{3}-(?!\d\d00)\d{4}|\d{3}\.\d{3}\.\d{4}|\d++(?:-\d++){2,8})(?:-\d++){0,8}(?![.,]?\d)'
        say: "{0:digit_groups}"
        code: .+
        example: 867-5309 -> eight six seven five three zero nine
      - name: phone or card number with spaces
        kind: digits
        entity: code
        match: '(?:(?:1[ -]?)?\(?[2-9]\d\d\)? \d{3}[ -]\d{4}|(?!19|20)\d{4}(?: \d{4}){3})(?![.,]?\d)'
        say: "{0:digit_groups}"
        code: .+
        example: 212 555 1212 -> two one two five five five one two one two
      - name: height
        entity: measure
        match: '(?P<f>\d)''(?: ?(?P<i>1[01]|\d)"|(?P<i>1[01]|\d)(?![\d'']))'
        say: ["{f:cardinal} (foot|feet) {i:cardinal} (|inches|inch)", "{f:cardinal} {i:cardinal}"]
        example: 5'6" -> five foot six
      - name: feet and inches
        kind: height
        entity: measure
        match: '(?<![\d.,])(?P<f>\d\d?) ?ft\.? ?(?P<i>1[01]|\d) ?in{end}'
        say: "{f:cardinal} (feet|foot) {i:cardinal} (inches|inch||in)"
        example: 5 ft 6 in -> five feet six inches
      - name: version
        entity: code
        match: '\d++(?:\.\d++){2,8}'
        say: "{0:dotted}"
        example: 1.2.3 -> one point two point three
      - name: fraction that is a short decimal
        kind: number
        entity: number
        match: '(?<![\d/.,])(?:(?:\d+[ -])?(?:1/2|[13]/4)|\d+[ -][1357]/8|(?:\d+ ?)?[¼½¾⅛⅜⅝⅞])(?![/\d]|[.,]\d|{nth})'
        say: ["{0:mixed_number}", "{0:as_decimal}"]
        example: 2 1/2 -> two and a half
      - name: fraction
        entity: number
        match: '(?:(?P<w>\d+)[ -](?=[1-9]/(?:[2-9]|16|32)(?!\d))|(?P<w>\d+) ?(?={vulgar}))?(?P<f>(?<![\d/])\d{1,3}/\d{1,4}(?![/\d]|[.,]\d)(?:{nth}s?{end})?|{vulgar})'
        say: "{0:mixed_number}"
        example: 3 2/3 -> three and two thirds
      - name: ordinal
        entity: number
        match: '(?P<n>{whole}){nth}(?P<s>s)?{end}'
        say: "{n:nth}{s}"
        example: 21st -> twenty first
      - name: old ordinal of a day
        kind: ordinal
        entity: date
        match: '(?P<n>{whole})(?<=[23])(?<!1\d)d'
        followed_by: [" {month}"]
        say: "{n:nth}"
        example: 3d May -> third may
      - name: old ordinal that may be a name
        kind: ordinal
        entity: code
        match: '(?<![\w.,])(?P<n>\d*[23])(?<!1\d)d{end}'
        say: ["{n:whole} (d|days|pence)", "{n:nth}"]
        example: the 2d edition -> the two d edition
      - name: decade
        entity:
          - {when: {n: '(?:1\d|20)?\d0'}, entity: date}
          - number
        match: "(?P<n>{whole})(?: ?')?(?i:s){end}"
        say: ["{n:plural}", "{n:whole}('s| s| seconds| shillings)"]
        example: the 90s -> the nineties
      - name: two that stands for to
        kind: number
        entity: code
        match: '(?<=(?<!\p{L})(?i:b|c|d|e|f|g|m|o|p|v))2(?=(?i:b|c|e|f|g|m|p|v|x|(?<=o2)o)(?!\p{L}))'
        say: (two|to)
        example: B2B -> b two b
      - name: once or twice
        kind: number
        entity: number
        match: '(?<![\w.,])(?P<n>[123])[xX](?![\w-])(?! ?\d)'
        say: ["{n:digit} (x|times)", "{n:how_often}"]
        example: 2x daily -> two x daily
      - name: flight level
        entity: measure
        match: '(?<!\p{L})(?i:fl) ?(?P<n>\d\d\d?)(?![.,]?\d)'
        say: "(fl|flight level|level) {n:level}"
        example: FL350 -> fl three five zero
      - name: dosing interval
        entity: measure
        match: '(?<!\p{L})(?i:q)\.? ?(?P<a>\d\d?)(?:-(?P<b>\d\d?))?\.? ?(?P<u>(?i:h|hrs?|min))(?![\w&''-])'
        say: "(q|every) {a:cardinal} {b:last_verse} {u:interval}"
        example: q6h -> q six h
      - name: later group of a code
        kind: number
        entity: code
        # Alone, 06 may be said "six". Here that would hide a lost zero.
        match: '(?<=\d )0\d(?![.,]?\d)'
        say: "{0:each.digit}"
        code: .+
        example: 184 06 -> one hundred eighty four zero six
      # "Two three tablets" is an estimate, and not 23.
      - name: quantity whose digits follow each other
        kind: number
        entity: number
        match: '(?<![\d.,])(?:12|23|34|45|56|67|78|89)(?=%|[ -]?(?!(?i:kts?|nm|ft)\b){size_unit})'
        say: "{0:cardinal}"
        code: .+
        example: 23 tablets -> twenty three tablets
      - name: number
        entity:
          - {when: {0: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - {when: {0: '0\d+'}, entity: code}
          - number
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
        match: '(?<=\b(?:{counting}|(?i:{scale}))[.?!;])(?<!\b{lone}[.,]? {lone}\.)(?!(?<=\b\d{3}\.) \d{3}) (?={counting}\b)(?!{lone}\. {lone}\b)'
        say: ""
        unlike: *whole_amounts
        example: I am twenty. Five left -> i am twenty five left
      # Also the last of a list, which is then no code: "1, 2, 5 mg".
      - name: count before a size
        match: '(?<=(?<![\w,.-])(?:\d+|(?<!{counting} )(?i:{below_hundred})),?) (?=[1-9]\d*(?:\.\d+)?(?:[ -]?{size_unit}|%|-\p{L}))'
        say: ""
        unlike: *whole_amounts
        example: one 20 mg capsule -> one twenty milligrams capsule
      - name: count before a sum
        match: '(?<=(?<![\w,.-])(?i:{below_hundred})) (?=\p{Sc}[1-9])'
        say: ""
        unlike: [money]
        example: two $20 bills -> two twenty dollars bills
      - name: house number before a numbered street
        match: '(?<=\d0) (?=[1-9]\d?{nth}{end})'
        say: ""
        unlike: [ordinal]
        example: 40 2nd Ave -> forty second avenue
      - name: count before a size in words
        match: '(?<=(?<![\w,.-]|{counting} )(?i:{small_count})) (?=(?i:{below_hundred}(?:-{small_count})?-(?!{number_word}|first|second|third|\w+th\b))\p{L})'
        say: ""
        unlike: *whole_amounts
        example: two four-person rooms -> two four person rooms
      - name: dash between equal numbers
        kind: range
        entity: number
        match: '(?<=(?<![\d.,])(?P<same>\d+))-(?=(?P=same)(?![.,]?\d))|(?<=\b24)-(?=7\b)'
        say: (|to)
        code: "-"
        example: 50-50 -> fifty fifty
      - name: dash between the groups of a code
        kind: range
        entity: number
        # Not after a round number or before a unit, where it is a range.
        match: '(?<=(?<![\d.,])\d{2,}(?<!00))-(?=\d{2,}(?![.,]?\d))(?:(?<=\d{3}-)(?=\d{3})|(?<![05]-)|(?=0))(?=\d++{unmeasured}(?! (?i:{counted})\b))'
        say: (to||through|dash|minus|and)
        code: "-"
        example: 481-736 -> four hundred eighty one to seven hundred thirty six
      - name: dash that is seldom said
        kind: range
        entity: number
        # After a false start, inside a product's name, and in a toll-free number. Not where 20 and 5 would be 25.
        match: '-(?:(?<=\d-)(?= \d)|(?<=\p{L}{3}\d+-)(?=\d)|(?<=(?<![\d.,])1-)(?=8(?:00|33|44|55|66|77|88)(?![.,]?\d)))(?:(?<!0-)|(?= ?\d{3}))'
        say: (|to|through|dash|minus|and)
        example: 1-800 Flowers -> one eight hundred flowers
      - name: range that must be said
        kind: range
        entity: number
        # Left unsaid, the dash would make one number of the two.
        match: '(?<=[2-9]0)-(?= ?[1-9](?!\d))|(?<=00)-(?= ?[1-9]\d?(?![\d,]))'
        say: (to|through|dash|minus)
        example: 20-5 -> twenty to five
      - name: dash in a range
        kind: range
        entity: number
        match: "-"
        preceded_by: ["{range_start}"]
        followed_by: ["{range_end}"]
        say: (to||through|dash|minus|and)
        unlike: [number, time]
        example: 5 - 10 -> five to ten
      - name: dash between times of day
        kind: range
        entity: number
        match: '(?<=\d ?(?i:[ap]\.?m\.?) ?)-(?= ?\d)'
        say: (to||till|until|through)
        example: 9am-5pm -> nine am to five pm
      - name: dash in a code
        entity: code
        match: '(?<=(?<!\p{L})\p{Lu}{1,4})-(?=\d{3})'
        say: (|dash|hyphen)
        example: AB-4491 -> ab four thousand four hundred ninety one
      - name: sign
        entity: number
        match: '(?<![\w%)-])-(?=\p{Sc}?\.?\d)'
        say: (minus|negative)
        example: -3 -> minus three
      - name: percent
        entity: measure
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
        entity: number
        match: '\+/-'
        say: (plus or minus|plus minus)
        example: +/-5 -> plus or minus five
      - name: plus
        entity: number
        match: '\+(?=\d)'
        not_preceded_by: ["{addend}"]
        say: (plus|positive|)
        example: +3 -> plus three
      - name: per
        entity: measure
        match: '(?<=\d ?(?:[\p{L}%]{0,7}|cu ft)(?:/\p{L}{1,3}\d?)?)/(?P<u>(?i:{per})){end}'
        say: "(per|a|an|) {u:per}"
        example: 5 mg/day -> five milligrams per day
      - name: per an amount
        kind: per
        entity: measure
        match: '(?<=\d ?(?i:mg|mcg|g|meq|units))/(?=\d)'
        say: (per||in|over|slash)
        example: 250 mg/5 mL -> two hundred fifty milligrams per five milliliters
      - name: star key
        entity: code
        # A number between two stars is in italics, and a star between two numbers multiplies.
        match: '\*(?<![\p{L}*)]\*)(?!\*)(?:(?<=(?<![\w*])[*#][\d*#]{0,30}\d\*)(?=\d)|(?<!\d\*)(?=#?\d++(?!\*(?!\d)))|(?<=(?<![\d*])\d+\*)(?!\w| \d))'
        say: (star|asterisk)
        example: "*67 -> star sixty seven"
      - name: stars around a number
        match: '\*+(?=\d+\*)|(?<=\*\d+)\*+'
        write: " "
        example: "*5* more -> five more"
      - name: pound key
        entity: code
        match: '#(?:(?<=\d#)(?!\w)|(?<=\*\d*#)(?=\d)|(?<!\w#)(?=\d+#))'
        say: (pound|hash|pound sign|hash sign|number sign|hashtag|pounds)
        example: "1234# -> twelve thirty four pound"
      - name: between
        entity: number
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
        entity: measure
        match: '(?<!\p{L})(?P<u>(?i:lbs?)){end}(?!'')'
        preceded_by: ["{one}", "{digits}{hyphen}"]
        say: "{u:singular_unit}"
        unlike: [money]
        example: 1 lb -> one pound
      - name: pounds of weight
        kind: weight
        entity: measure
        match: '(?<!\p{L})(?P<u>(?i:lbs?)){end}(?!'')'
        preceded_by: ["{numeral}", "{number_word} "]
        say: "{u:plural_unit}"
        unlike: [money]
        example: 5 lb -> five pounds
      - name: unit in the singular
        kind: unit
        entity: &unit_class
          - {when: {u: '\p{Sc}'}, entity: amount}
          - {when: {u: '(?i:bn|mn)'}, entity: number}
          - measure
        match: "{any_unit}"
        preceded_by: ["{one}", "{digits}{hyphen}"]
        say: "{u:singular_unit}"
        example: 1 km of a 5-km run -> one kilometer of a five kilometer run
      - name: unit after a number
        kind: unit
        entity: *unit_class
        match: "{any_unit}"
        preceded_by: ["{numeral}", "{numeral} million", "{numeral} billion"]
        say: "{u:plural_unit}"
        example: 2 km -> two kilometers
      - name: side of a runway
        kind: letter
        entity: code
        match: '(?<=(?<![\d.,])(?:[0-2]\d|3[0-6])|(?i:runway|rwy) ?\d\d? ?)(?P<u>L|R|C){end}'
        say: ["{u}", "{u:side}", "{u:letter}"]
        example: runway 27L -> runway twenty seven l
      - name: letter after a number
        kind: letter
        entity:
          - {when: {u: '[kKMbBxX]'}, entity: number}
          - {when: {u: '[pc]'}, entity: amount}
          - {when: {u: '[ghlLmstvVwW]'}, entity: measure}
          - code
        match: '(?P<u>{letter}){end}(?![.&'']\p{L})'
        preceded_by: ["{digits}"]
        say: "{u:letter}"
        example: 5K -> five k
      - name: point of the compass
        kind: letter
        entity: measure
        match: '(?<=\d ?° ?)(?P<u>N|S|E|W){end}'
        say: ["{u}", "{u:compass}"]
        example: 45° N -> forty five degrees n
      - name: inches
        kind: letter
        entity: measure
        # Only where it touches the number: "in" is far more often the word.
        match: '(?<=\d)in{end}'
        say: (in|inches|inch)
        example: 5in -> five in
    # The pattern without letters keeps ordinals out: "the 3rd year" is no measure.
    entity_words:
      - {name: scales, after: number, entity: number, words: ["{scale}"]}
      - {name: currencies, after: [number, date], match: '[^\p{L}]+', entity: amount,
         words: ["{currency_word}", "{currency}", "{cent}", "{code}", bucks]}
      - {name: units, after: number, match: '[^\p{L}]+', entity: measure,
         words: [percent, per cent, percentage point(s|), "{measure}", "{unit}", "{long_unit}", day(s|)]}
      - {name: ordinals after tens, after: number, match: '[2-9]0', entity: number,
         words: [first, third, fourth, fifth, sixth, seventh, eighth, ninth]}
      - {name: percentages, after: [number, date], entity: measure, words: [percent]}
      - {name: times of day, after: [number, time], entity: time, words: [am, pm, "o'clock"]}
      - {name: months after a day, after: number, match: '{day}{nth}', entity: date, words: ["(of |){month}"]}
      - {name: months before a day, before: number, match: '{day}{nth}?', entity: date, words: ["{month} the"]}
      - {name: months before a year, before: date, match: '\d{4}', entity: date, words: ["{month}( of|)"]}
      - {name: eras, after: [number, date], match: '\d{1,4}', entity: date, words: [bc, bce]}
      - {name: counts in words, before: measure, match: '\D+', entity: measure, words: ["{number_word}"]}

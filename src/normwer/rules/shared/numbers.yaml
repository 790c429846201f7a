# What the languages written with spaces have in common: where a number, an amount of money or a measure
# starts and ends. This file is not a profile. A language that extends it gives the words:
#   forms   spell (digits as words), whole (every way to say them), and any cases to go before those of the forms below
#   parts   feminine_noun (the units and currencies that take a feminine number)
#   tables  digit, sign
#   nouns   unit, currency, scale
# and, for Roman numerals, a language and the form rank.
format: 2
extends: addresses.yaml
steps:
  - name: unicode
    characters:
      {½: " 1/2", ⅓: " 1/3", ⅔: " 2/3", ¼: " 1/4", ¾: " 3/4", ⅕: " 1/5", ⅙: " 1/6", ⅛: " 1/8", ⅜: " 3/8",
       ⅝: " 5/8", ⅞: " 7/8"}

  - name: brackets
    after: unicode
    pairs: ["[]"]
    tight_pairs: ["<>"]
    spoken_pairs: ["()"]

  # Before lower case, which would make megawatts of milliwatts.
  - name: numbers
    type: rules
    before: lowercase
    parts:
      start: '(?<![\p{L}\p{M}])'
      end: '(?![\p{L}\p{M}\p{N}]|''\p{L})'
      # As start, but a sign such as % may touch the word before it.
      start_or_sign: '{start}|\b'
      grouped: |-
        (?x) [1-9]\d{0,2} (?: (?:\.\d{3}){1,8} (?!\.\d) | (?:[ ']\d{3}){1,8}
                            | (?:,\d{3}){2,8} | ,\d{3}(?=\.\d) ) (?!\d)
      integer: '(?>{grouped}|\d+)'
      decimal: '{integer}(?:[.,]\d++)?+'
      fraction: '(?:[1-9]\d{0,2}[ ])?\d{1,7}/[1-9](?:\d{0,2}(?:\.\d{3}){1,3}|\d{0,9})(?!/?\d)'
      amount: '(?>{fraction}|{decimal})'
      hour: '[01]?\d|2[0-4]'
      minute: '[0-5]\d'
      day: '0?[1-9]|[12]\d|3[01]'
      month_number: '0?[1-9]|1[0-2]'
      four_digit_year: '\d{4}\b'
      # A short name may have a full stop, and so may a short scale.
      named_month: '(?P<month>(?i:{month_name}))(?:(?<=\b\p{L}{3,5})\.|{end})'
      scaled: '[ ]?{start}(?P<s>(?i:{scale})){end}(?:(?<=\b\p{L}{3,4})\.(?!\S))?'
      # The groups of money and measure: n is the number, s its scale, c the currency and u the unit.
      money: |-
        (?x) (?: {start} (?P<c>(?i:{currency})) (?<!{currency_name}) [ ]? )? (?P<n>{decimal}) (?:[.,]--?)? {scaled}?+
        (?(c)| (?(s)(?:[ ]{link})?) [ ]? {start_or_sign} (?P<c>(?i:{currency})) {end} )
      # These follow their amount. Before a number they are only words.
      currency_name: '\p{L}{4}'
      # A capital letter alone is more often a name, as in 5G.
      measure: |-
        (?x) (?P<n>{amount}) {scaled}? [ -]? {start_or_sign}
        (?: (?![GHMSTГМСТ]\b) (?P<u>(?i:{unit})) | (?=/) ) (?: [ ]?/[ ]? (?P<per>(?i:{unit})) | (?(u)|(?!)) ) {end}
      feminine_noun: '(?!)'
      # The numbers that take a singular noun.
      single: "1"
      # A price in cents alone, as 0,50.
      no_units: '0[.,](?!0+$)\d\d?'
      # The two numbers of a range. Neither is one of the groups of a telephone number.
      range_start: '(?<![\d-])\d{1,9}[%°]?'
      range_end: '[1-9]\d{0,8}(?!-?\d)|0(?!\d)'
      # An end that would make one number with the start: 20-2, 300-12.
      joining_range_end: '(?={range_end})(?P<joins>(?<=[2-9]0{range_gap})\d|(?<=00{range_gap})\d\d?)\b'
      range_gap: '[-x×:%° ]{1,3}'
    rules:
      # With a short year, day and month need two digits each, or 1.2.10 would be a date.
      - name: date
        entity: date
        match: |-
          (?x) (?: {day} (?P<mark>[./-]) {month_number} (?P=mark) \d{4}
                 | (?=\d\d.\d\d) {day} (?P<mark>[./]) {month_number} (?P=mark) \d\d
                 | \d{4} - {month_number} - {day} ) (?![./-]?\d)
        say: ["{0:date}", "{0:series}"]
        example: 24.12.2020
      - name: time
        entity: time
        match: '{hour}:{minute}(?::{minute})?(?!:?\d)'
        say: ["{0:clock}", "{0:series}"]
        example: "14:30"
      - name: series
        entity: code
        match: '(?!{grouped})\d{1,9}(?P<mark>[.,])\d{1,9}(?:(?P=mark)\d{1,9}){1,9}(?!\d)'
        say: ["{0:series}", "{0:series_by_digit}"]
        example: 192.168.0.1
      - name: money
        entity: amount
        match: "{money}"
        say:
          - when: {s: "", n: "{no_units}"}
            say: ["{n:cents:sum} {c:cent}"]
          # Without cents.
          - when: {s: "", "n:cents": "-", "n:units": "{single}", c: "{feminine_noun}"}
            say: ["{n:units:feminine_count} {c:currency.one}"]
          - when: {s: "", "n:cents": "-", "n:units": "{single}"}
            say: ["{n:units:sum} {c:currency.one}"]
          - when: {s: "", "n:cents": "-", c: "{feminine_noun}"}
            say: ["({n:units:sum:feminine}|{n:units:sum}) {n:units:round_of} {c:currency}"]
          - when: {s: "", "n:cents": "-", c: "(?!{feminine_noun}$).+"}
            say: ["{n:units:sum} {n:units:round_of} {c:currency}"]
          # With cents.
          - when: {s: "", "n:cents": "{digits}", "n:units": "{single}", c: "{feminine_noun}"}
            say: ["{n:units:feminine_count} {c:currency.one} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: "", "n:cents": "{digits}", "n:units": "{single}"}
            say: ["{n:units:sum} {c:currency.one} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: "", "n:cents": "{digits}", c: "{feminine_noun}"}
            say: ["({n:units:sum:feminine}|{n:units:sum}) {n:units:round_of} {c:currency} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: "", "n:cents": "{digits}", c: "(?!{feminine_noun}$).+"}
            say: ["{n:units:sum} {n:units:round_of} {c:currency} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: ""}
            say: ["{n:units:sum} {n:cents:price_end}"]
          # As a plain number, with its scale if it has one.
          - when: {n: "{single}"}
            say: ["{n:scale_count} {s:scale.one} {s:of} {c:currency}"]
          - "{n:scale_count} {s:scale} {s:of} {c:currency}"
          - "{n:count} {s:scale} {c:code}"
          - "{c:code} {n:count} {s:scale}"
        example: 3.50 €
      # A rate may have no unit, as in 20/km.
      - name: measure
        entity: measure
        match: "{measure}"
        say:
          - when: {s: "", n: "{single}", u: "{feminine_noun}?"}
            say: ["{n:feminine_count} {u:unit.one} {per:per} {per:unit.one}"]
          - when: {s: "", n: "{single}"}
            say: ["{n:count} {u:unit.one} {per:per} {per:unit.one}"]
          - when: {s: "", u: "{feminine_noun}?"}
            say: ["{n:feminine_count} {n:round_of} {u:unit} {per:per} {per:unit.one}"]
          - when: {s: ""}
            say: ["{n:count} {n:round_of} {u:unit} {per:per} {per:unit.one}"]
          - when: {n: "{single}"}
            say: ["{n:scale_count} {s:scale.one} {s:of} {u:unit} {per:per} {per:unit.one}"]
          - "{n:scale_count} {s:scale} {s:of} {u:unit} {per:per} {per:unit.one}"
          - "{n:count} {s:scale} {u:code} {per:code}"
          - "{0:measure}"
        example: 5 km
      - name: scale
        entity: number
        match: "(?P<n>{decimal}){scaled}"
        say:
          - when: {n: "{single}"}
            say: ["{n:scale_count} {s:scale.one}"]
          - "{n:scale_count} {s:scale}"
          - "{0:measure}"
        example: 2 Millionen, 2 millions, 2 mil, 2 milioni, 2 लाख, 2 مليون
      - name: fraction
        entity: number
        match: "{fraction}"
        say: ["{0:fraction}", "{0:date}", "{0:series}"]
        example: 3/4
      - name: number
        entity:
          - {when: {0: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - {when: {0: '0\d+'}, entity: code}
          - number
        match: '{decimal}|(?<![\p{L}\p{N}\p{M}\p{P}%])\.\d++'
        say: ["{0:number}"]
        code: "{digits}"
        example: "42"
      # Three numbers or more may be the groups of one code.
      - name: mark between two numbers
        match: '(?<=(?<![\d,.]|\d[,.]? )\d+[,.;?!]) (?=\d++(?![,.]? \d))'
        say: ""
        unlike: [number]
        example: 2, 3
      - name: minus
        entity: number
        match: '(?<![\p{L}\p{N}\p{M}\p{Sc}%°.,)-])-(?=\p{Sc}?\.?\d|\p{Lu}{1,2}\p{Sc} ?\d)'
        say: ["{0:sign}"]
        example: "-5"
      - name: minus in a time zone
        kind: minus
        entity: number
        preceded_by: [gmt, utc]
        match: '-(?=\p{Sc}?\.?\d)'
        say: ["{0:sign}"]
        example: UTC-3
      # The mark may go unsaid, unless 20-2 would then be 22.
      - name: range
        entity: number
        preceded_by: ["{range_start}"]
        match: ' ?(?P<mark>[-x×]) ?|(?<=\S)(?P<mark>:)(?=\S)'
        followed_by: ["{joining_range_end}", "{range_end}"]
        say:
          - "{mark:between}"
          - when: {joins: ""}
            say: [""]
        example: 10-15
      # A numeral is in capitals, or else in text that has none.
      - name: name that is spelled like a numeral
        match: '{start}(?:Xi|Vi){end}'
        say: "{0}"
        written: false
        final: true
        example: Xi
    forms:
      bare:
        - {match: '(?P<first>\d+)\D(?P<rest>.+)', say: ["{first}{rest:bare}"], only: true}
        - {say: ["{0}"]}
      unpadded: [{match: '0*(?P<n>\d+)', say: ["{n}"]}]
      plain: [{say: ["{0:unpadded:spell}"]}]
      masculine: [{say: ["{0}"]}]
      feminine: [{say: ["{0}"]}]
      inflected: [{say: ["{0}", "{0:masculine}", "{0:feminine}"]}]
      # Digits in ones and twos. A round pair must not run into what follows: 20 5 is not 25.
      pieces:
        - {match: '[1-9]?\d', say: ["{0:spell}"]}
        - {match: '(?P<a>[1-9](?:[1-9]|0(?=0)))(?P<b>\d+)', say: ["{a:spell} {b:pieces}"]}
        - {match: '(?!42\d)(?P<a>\d)(?P<b>\d+)', say: ["{a:spell} {b:pieces}"]}
      digits:
        - {say: ["{0:each.digit}"]}
        - {match: '(?P<zeros>0*)(?P<n>[1-9]\d{0,8})', say: ["{zeros:each.digit} {n:spell}"]}
        - {match: '\d{2,12}', say: ["{0:pieces}"]}
      decimals:
        - {say: ["{0:digits}"]}
        - {match: '(?P<a>\d{1,5}[1-9])(?P<b>[1-9]\d\d)', say: ["{a:pieces} {b:spell}"]}
        - {match: '(?P<n>\d{0,11}[1-9])0+', say: ["{n:digits}"]}
      amount:
        - {match: '0\d+', say: ["{0:digits}", "{0:plain}"], only: true}
        - {match: '\d+', say: ["{0:whole}"]}
        - {match: '\d{3,}', say: ["{0:digits}"], only: true}
        - {match: '[1-9]\d{0,2}(?: \d{3})+', say: ["{0:bare:whole}", "{0:series}"], only: true}
        - {match: '{grouped}', say: ["{0:bare:whole}", "{0:series}"], only: true}
        - {match: '(?P<n>.+)(?P<mark>[.,])(?P<d>\d+)', say: ["{n:units_of_decimal} {mark:sign} {d:decimals}"]}
        - {match: '0?(?P<mark>[.,])(?P<d>\d+)', say: ["(|{0:zero}) {mark:sign} {d:decimals}"]}
        - {match: '(?P<n>.+)[.,]0+', say: ["{n:bare:whole}"]}
        - {match: '(?P<n>[1-9]\d?)[.,]5', say: ["{n:with_half:fraction}"]}
        - {match: '.+/.+', say: ["{0:fraction}", "{0:series}"]}
      with_half: [{say: ["{0} 1/2"]}]
      units_of_decimal:
        - {match: '.{1,30}', say: ["{0:bare:unpadded:whole:inflected}"]}
        - {match: '.{13,}', say: ["{0:each.digit}"]}
      zero: [{say: ["{0:zero_digit:spell}"]}]
      zero_digit: [{say: ["0"]}]
      number:
        - {say: ["{0:amount:inflected}"]}
        - {match: '{hour}\.{minute}', say: ["{0:clock}"]}
        - {match: '\d\d?\.\d\d', say: ["{0:date}"]}
      count: [{say: ["{0:amount:masculine}", "{0:amount:inflected}"]}]
      feminine_count: [{say: ["{0:amount:feminine}"]}]
      scale_count: [{say: ["{0:count}"]}]
      series:
        - {match: '(?P<a>\d+)(?P<mark>[./])(?P<b>.+)', say: ["{a:group} ({mark:sign}|) {b:series}"]}
        - {match: '(?P<a>\d+)[ ,:''-](?P<b>.+)', say: ["{a:group} {b:series}"]}
        - {match: '\d+', say: ["{0:group}"]}
      series_by_digit:
        - {match: '(?P<a>\d+)(?P<mark>\.)(?P<b>.+)', say: ["{a:each.digit} {mark:sign} {b:series_by_digit}"]}
        - {match: '\d+', say: ["{0:each.digit}"]}
      group:
        - {match: '0\d+', say: ["{0:digits}"]}
        - {match: '(?!00+$)\d+', say: ["{0:plain}"]}

      units:
        - {match: '(?P<n>{integer})(?:[.,]\d\d?)?', say: ["{n}"]}
      # A dash stands for no cents.
      cents:
        - {match: '.+[.,](?!00)(?P<n>\d\d)', say: ["{n:unpadded}"], only: true}
        - {match: '.+[.,](?P<n>[1-9])', say: ["{n}0"], only: true}
        - {say: ["-"]}
      sum: [{match: '\d.*', say: ["{0:bare:unpadded:whole:masculine}", "{0:bare:unpadded:whole:inflected}"]}]
      and_cents:
        - {match: "-", say: [""]}
        - {match: '\d+', say: ["(|{0:and}) {0:sum}"]}
        - {match: '\d', say: ["{0:zero} {0:spell}"]}
      price_end: [{match: '[1-9][1-9]|[1-9]0', say: ["{0:and} {0:spell}"]}]
      cent: []
      and: [{say: [""]}]
      of: [{say: [""]}]
      round_of:
        - {match: '[^,]+(?:\D?000){2}', say: ["{0:of}"]}
        - {say: [""]}
      per: [{say: [""]}]
      # An abbreviation may be said as it is written.
      code: [{match: '\p{L}+', say: ["{0}"]}]
      measure: []
      between: []
      fraction: []
      clock: []
      date:
        - {match: '\d{4}-.+', say: ["{0:day_first:date}"], only: true}
      day_first: [{match: '(?P<y>\d+)-(?P<m>\d+)-(?P<d>\d+)', say: ["{d}.{m}.{y}"]}]
      hour_of_12: [{say: ["{0:unpadded:twelve_hour}"]}]
      next_hour_of_12: [{say: ["{0:unpadded:next_hour:twelve_hour}"]}]
    tables:
      # What stands between "millions" and the thing counted.
      link: []
      next_hour:
        {0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 12: 13, 13: 14, 14: 15,
         15: 16, 16: 17, 17: 18, 18: 19, 19: 20, 20: 21, 21: 22, 22: 23, 23: 24, 24: 1}
      twelve_hour:
        {0: 12, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12, 13: 1, 14: 2,
         15: 3, 16: 4, 17: 5, 18: 6, 19: 7, 20: 8, 21: 9, 22: 10, 23: 11, 24: 12}
      minutes_left:
        {31: 29, 32: 28, 33: 27, 34: 26, 35: 25, 36: 24, 37: 23, 38: 22, 39: 21, 40: 20, 41: 19, 42: 18,
         43: 17, 44: 16, 45: 15, 46: 14, 47: 13, 48: 12, 49: 11, 50: 10, 51: 9, 52: 8, 53: 7, 54: 6, 55: 5,
         56: 4, 57: 3, 58: 2, 59: 1}
    # Where these are written out, no rule reads them. The pattern keeps ordinals out.
    entity_words:
      - {name: scales, after: number, entity: number, words: ["{scale}"]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["{currency}"]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["{unit}"]}

  # Symbols that stand beside no digit.
  - name: symbols
    type: replace
    before: punctuation

  # A hyphenated word may also be written closed.
  - name: hyphens
    type: rules
    before: punctuation
    parts:
      word: '[\p{L}\p{M}]++'
    rules:
      - name: hyphen
        match: '(?<![\p{L}\p{M}]){word}(?:-{word}){1,3}+(?!'')'
        say: ["{0:open_or_closed}"]
        written: false
        example: e-mail
    forms:
      open_or_closed:
        - {match: '(?P<a>[^-]+)-(?P<b>.+)', say: ["{a}( |){b:open_or_closed}"], only: true}
        - {say: ["{0}"]}

  - name: punctuation
    rules:
      - name: apostrophe at an ordinal mark
        match: "'(?=[ªº])|(?<=[ªº])'"
        write: " "
        example: nº'a

  - name: fillers
    after: punctuation

  # Before the steps that look for whole words, or a second pass would find more of them.
  - name: characters
    before: fillers

  - name: abbreviations
    type: replace
    after: fillers

  # These stay as they are, since some are words or initials, and may be read as numbers.
  - name: roman numerals
    type: rules
    after: abbreviations
    parts:
      # Those of two letters or more, up to 39.
      numeral: "ii|iii|iv|vi|vii|viii|ix|xi|xii|xiii|xiv|xv|xvi|xvii|xviii|xix|\
                xx|xxi|xxii|xxiii|xxiv|xxv|xxvi|xxvii|xxviii|xxix|\
                xxx|xxxi|xxxii|xxxiii|xxxiv|xxxv|xxxvi|xxxvii|xxxviii|xxxix"
    rules:
      - name: roman numeral
        match: '(?<!\S)(?:{numeral}|(?P<letter>[vx]))(?!\S)'
        say:
          - "{0}"
          - "{0:roman:rank}"
          - when: {letter: ""}
            say: ["{0:roman:cardinal}"]
        written: false
        example: XIV

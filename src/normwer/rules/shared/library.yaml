# Cardinals, decimals, percentages and ordinals, for any language whose numbers CLDR or num2words knows.
# This file is not a profile. In the step `numbers`, a language that extends it gives:
#   sources  the libraries, the better one first
#   tables   sign: the words for a decimal mark, for minus and for %
# All else is optional, and stands below under "A language may give".
format: 2
extends: numbers.yaml
scoring:
  joins: true
steps:
  - {name: addresses, drop: true}
  - {name: symbols, drop: true}
  - {name: fillers, drop: true}
  - {name: abbreviations, drop: true}
  # It reads lower case too, where "vi" and "ii" are words in many languages.
  - {name: roman numerals, drop: true}

  - name: numbers
    without:
      rules: [money, measure, scale, name that is spelled like a numeral]
      entity_words: [scales, currencies, units]
    tidy: {"’": "'", "ʼ": "'"}
    parts:
      # A language may give:
      # What makes an ordinal: the ke- of ke-3, the e of 3e, and the full stop of 3.
      ordinal_prefix: '(?!)'
      ordinal_ending: '(?!)'
      ordinal_stop: '(?!)'
      # The numbers that may be ordinals though nothing marks them so.
      bare_ordinal: '(?!)'
      # How an ordinal's word for the tens ends, if it is declined along with the units.
      declined_tens: '(?!)'
      # What stands between digits and an ending.
      ending_mark: '[-'':]'
      # The endings, with their mark, that are a number's own last letters and add nothing: Finnish 5:n is viiden.
      last_letters: '(?!)'
      # What must follow a key of the tables `opening`, `variant` and `oblique`.
      word_end: '\b'
      # The decimals that are said as one number by default.
      decimals_as_number: '[1-9]\d'
      # Empty where the word for % goes before the number. The form `percent` then says both.
      percent_first: '(?!)'
      # The numbers that the libraries are asked for. Some drop digits of longer ones.
      sayable: '\d{1,15}'

      # For a language's own patterns:
      day_or_year: '{day}|1\d{3}|20\d\d'
      # For `grouped`, where the decimal mark is a point.
      grouped_by_commas: '[1-9]\d{0,2}(?:(?:,\d{3}){1,8}|(?: \d{3}){1,8})(?!,?\d)|[1-9]\d?(?:,\d\d){1,6},\d{3}(?!,?\d)'
      # These cut a number in two: a counts the tens, hundreds or whatever, and b is the rest, if there is any.
      tens: '(?P<a>\d*[2-9])(?P<b>[1-9])'
      hundreds: '(?P<a>[1-9])(?=\d\d$){rest}'
      thousands: '(?P<a>[1-9]\d{0,2})(?=\d{3}$){rest}'
      millions: '(?P<a>[1-9]\d{0,2})(?=\d{6}$){rest}'
      billions: '(?P<a>[1-9]\d{0,2})(?=\d{9}$){rest}'
      # 1984 as nineteen hundreds and 84.
      many_hundreds: '(?P<a>[1-9][1-9])(?=\d\d$){rest}'
      hundreds_and_one_word: '(?P<a>[1-9]\d{0,9})(?=(?:0[1-9]|1\d|[2-9]0)$){rest}'
      rest: '0*+(?P<b>\d*)'

      figure: '[1-9]\d{0,8}'
      ending: '[\p{Ll}\p{Lo}](?<![ºª])[\p{Ll}\p{Lo}\p{M}]{0,30}{end}'
      # A form sees one value, so a bar stands between words and their ending.
      barred: '(?P<a>.*)\|(?P<b>.*)'
      figure_and_ending: '\D*(?P<n>\d+)[-'':]?(?P<ending>{ending})'
    rules:
      - name: percentage
        entity: measure
        match: '(?:(?:{percent_first})(?P<n>{decimal}) ?%|(?<!\d)%(?P<n>{decimal}))(?P<ending>[-'':]{ending})?'
        say:
          - {when: {ending: ""}, say: ["{n:count:percent}"], only: true}
          - "{0:with_ending}"
        example: "%20"
      # Apart from its number, or their readings would multiply past the limit.
      - name: percent sign
        entity: measure
        match: '(?<=\d ?)%(?P<ending>[-'':]{ending})?'
        say:
          - {when: {ending: ""}, say: ["{0:sign}"], only: true}
          - "{0:with_ending}"
        example: 2/3%
      # A full stop may only end the sentence, unless a small letter follows.
      - name: ordinal
        kind: number
        entity: number
        match: |-
          (?x) {start} (?i:{ordinal_prefix}) (?P<n>{figure}) (?![.,]?\d) (?:(?:{ordinal_ending}){end})?
          | (?P<n>{figure}) (?: (?:{ordinal_ending}|\.?[ºª]) {end} | (?P<stop>{ordinal_stop}) (?!\d) (?=(?P<more>[ ]\p{Ll})|) )
        say:
          - {when: {stop: ""}, say: ["{0:marked_ordinal}"], only: true}
          - {when: {more: ""}, say: ["{n:number}", "{n:rank}"], only: true}
          - "{n:rank}"
          - "{n:number}"
        code: '{digits}\.'
        example: 3º
      # As in Finnish 5:n, Turkish 1990'da and Dutch 20-jarige.
      - name: number with an ending
        entity:
          - {when: {0: '(?:1[5-9]|20)\d\d(?<![5-8]00)[^\d.,]+'}, entity: date}
          - number
        match: '(?!0\d){decimal}(?:{ending_mark}){ending}'
        say: ["{0:with_ending}"]
        example: 20-jarige
      - name: roman numeral
        match: '{start}(?=[IVX]{2})(?P<n>X{0,3}(?:IX|IV|V?I{0,3})){end}'
        say: ["{n}", "{n:roman:whole}", "{n:roman:rank}"]
        written: false
        example: XIV
    tables:
      # A language may give:
      # The word for the dash of 10-15.
      range: {}
      # Other ways to say a piece of the libraries' words, the default first: at a number's start, and anywhere.
      opening: {}
      variant: {}
      # What each piece of a cardinal becomes in the other cases.
      oblique: {}
      # Ordinals: by their number, and by how the cardinal ends.
      irregular_ordinal: {}
      ordinal_word: {}
      # The words for tenths, hundredths and thousandths, under 10, 100 and 1000.
      denominator: {}
    forms:
      # A language may give:
      # The default, where the libraries' is wrong; and more readings.
      own_cardinal: []
      other_ways: []
      own_ordinal:
        - {say: ["{0:irregular_ordinal}"], only: true}
        - {say: ["{0:spell:last_as_ordinal}"]}
      # From an ordinal to its other endings.
      declined:
        - {match: '(?P<a>.*(?:{declined_tens}))(?P<gap> (?:\S\S )?)(?P<b>\S+)', say: ["{a:declined}{gap}{b:declined}"]}
      # From a whole number to that and a half.
      and_a_half: []
      # From "words|ending" to the two as one, where a letter changes.
      attached: [{match: '{barred}', say: ["{a}{b}", "{a} {b}"]}]
      # From "words|last letters" to the form that ends so. Only a language's own cases can change the words.
      ending_so: [{match: '(?P<words>.*(?P<ending>.+))\|(?P=ending)', say: ["{words}"]}]
      with_denominator:
        - {say: ["{0:plain} {0:power_of_ten:denominator}"]}
        - {match: '\d*[12]', say: ["{0:unpadded:whole} {0:power_of_ten:denominator}"]}
      percent: [{say: ["{0} {0:percent_sign:sign}"]}]

      # For a language's own templates:
      tenfold: [{say: ["{0}0"]}]
      hundredfold: [{say: ["{0}00"]}]
      then: [{say: [" {0:spell}"]}]

      # Cardinals.
      spell:
        - {say: ["{0:own_cardinal}"], only: true}
        - {match: '{sayable}', say: ["{0:usual-cardinal:respelled}"]}
      whole:
        # A long number has more readings than are kept, and the libraries' must be among those.
        - {match: '(?=\d{6}){sayable}', say: ["{0:never_default:any-cardinal}"]}
        - {say: ["{0:spell}"]}
        - {match: '{sayable}', say: ["{0:any-cardinal}", "{0:other_ways}"]}
        - {match: '\d{4}', say: ["{0:any-year}", "{0:any-year:respelled}"]}
        - {match: '(?P<a>20)(?P<b>[1-9]\d)', say: ["{a:spell} {b:spell}"]}
        - {match: '{sayable}', say: ["{0:spell:in_oblique}", "{0:any-cardinal:respelled}"]}
      # No library can say a dash, so what goes through this form first gives only other readings.
      never_default: [{say: ["(-|{0})"]}]
      digit: [{say: ["{0:whole}"]}]
      respelled:
        - {match: '(?P<a>{opening})(?:{word_end})(?P<b>.*)', say: ["{a:opening}{b:varied}"], only: true}
        - {say: ["{0:varied}"]}
      varied:
        - {match: '(?P<a>.*?)(?P<key>{variant})(?:{word_end})(?P<b>.*)', say: ["{a}{key:variant}{b:varied}"], only: true}
        - {say: ["{0}"]}
      in_oblique:
        - {match: '(?P<a>.*?)(?P<key>{oblique})(?:{word_end})(?P<b>.*)', say: ["{a}{key:oblique}{b:in_oblique}"], only: true}
        - {say: ["{0}"]}
      number:
        - {match: '{bare_ordinal}', say: ["{0:amount}", "{0:rank}"]}
        # Recognizers also group thousands the English way.
        - {match: '[1-9]\d{0,2},\d{3}', say: ["{0:amount}", "{0:bare:whole}"]}

      # Ordinals.
      rank: [{say: ["{0:ordinals}", "{0:ordinals:declined}"]}]
      ordinals: [{say: ["{0:own_ordinal}", "{0:any-ordinal:respelled}", "{0:any-ordinal}"]}]
      last_as_ordinal: [{match: '(?P<a>.*?)(?P<key>{ordinal_word})', say: ["{a}{key:ordinal_word}"]}]
      marked_ordinal:
        - {match: '.*\d(?:{last_letters})', say: ["{0:ordinal_ending_so}"], only: true}
        - {match: '\D*(?P<n>\d+)\D*', say: ["{0:ordinal_ending_so}", "{n:rank}"], only: true}
        - {match: '\D*(?P<n>\d+)\D*', say: ["{n:spell}"]}
      ordinal_ending_so: [{say: ["{0:ordinal_and_ending:ending_so}", "{0:digits_and_ending:any-ordinal:respelled}"]}]

      # Endings.
      with_ending:
        - match: '.*[\d%](?:{last_letters})'
          say: ["{0:words_and_ending:ending_so}", "{0:digits_and_ending:any-cardinal}", "{0:ordinal_ending_so}"]
          only: true
        - {say: ["{0:words_and_ending:attached}"]}
      words_and_ending:
        - {match: '(?P<sign>%)\D(?P<ending>\p{L}.*)', say: ['{sign:sign}\|{ending}'], only: true}
        - {match: '(?=.*%)%?(?P<n>{decimal}) ?%?.(?P<ending>\p{L}.*)', say: ['{n:count:percent}\|{ending}'], only: true}
        - {match: '(?P<n>{decimal})[-'':]?(?P<ending>\p{L}.*)', say: ['{n:amount}\|{ending}']}
      ordinal_and_ending: [{match: '{figure_and_ending}', say: ['{n:rank}\|{ending}']}]
      digits_and_ending: [{match: '{figure_and_ending}', say: ['{n}\|{ending}']}]

      # Decimals, halves, dates, times and ranges.
      decimals:
        - {match: '{decimals_as_number}', say: ["{0:spell}"]}
        - {match: '\d{1,3}', say: ["{0:each.spell}", "{0:with_denominator}"]}
        - {match: '[1-9]\d{0,2}', say: ["{0:whole}"]}
      percent_sign: [{say: ["%"]}]
      power_of_ten: [{match: '\d', say: ["10"]}, {match: '\d\d', say: ["100"]}, {match: '\d{3}', say: ["1000"]}]
      fraction: [{match: '(?P<n>\d+) 1/2', say: ["{n:and_a_half}"]}]
      date: [{match: '(?P<d>\d\d?)\D(?P<m>\d\d?)\D(?P<y>\d{4})', say: ["{d:day_or_month} {m:day_or_month} {y:number}"]}]
      day_or_month: [{say: ["{0:unpadded:spell}", "{0:unpadded:rank}"]}]
      clock:
        - {match: '(?P<h>\d\d?):00', say: ["{h:unpadded:number}"]}
        - {match: '(?P<h>\d\d?):(?P<m>\d\d)', say: ["{h:unpadded:number} {m:group}"]}
      between: [{say: ["{0:range}"]}]

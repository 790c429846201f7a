# Cardinals, decimals, percentages and ordinals, for any language whose numbers CLDR or num2words knows.
# This file is not a profile. In the step `numbers`, a language that extends it gives:
#   sources  the libraries, the better one first
#   tables   sign: the words for a decimal mark and for minus; and perhaps range: the word for the dash of 10-15
#   forms    percent; and perhaps other_ways (to say a whole number), declined (an ordinal's other endings) and
#            own_cardinal (the default, where the libraries' is wrong)
#   parts    how its ordinals are written, and `grouped` where 1,234 is a whole number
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
    without: {rules: [money, measure, scale, name that is spelled like a numeral]}
    tidy: {"’": "'", "ʼ": "'"}
    parts:
      # What makes an ordinal: the ke- of ke-3, the e of 3e, and the full stop of 3.
      ordinal_prefix: '(?!)'
      ordinal_ending: '(?!)'
      ordinal_stop: '(?!)'
      # The numbers that may be ordinals though nothing marks them so.
      bare_ordinal: '(?!)'
      day_or_year: '{day}|1\d{3}|20\d\d'
      # For `grouped`, where the decimal mark is a point.
      grouped_by_commas: '[1-9]\d{0,2}(?:(?:,\d{3}){1,8}|(?: \d{3}){1,8})(?!,?\d)|[1-9]\d?(?:,\d\d){1,6},\d{3}(?!,?\d)'
      figure: '[1-9]\d{0,8}'
    rules:
      - name: percentage
        match: '(?P<n>{decimal}) ?%|%(?P<n>{decimal})'
        say: ["{n:count:percent}"]
        example: 20%
      # A full stop may only end the sentence, unless a small letter follows.
      - name: ordinal
        kind: number
        match: |-
          (?x) {start} (?i:{ordinal_prefix}) (?P<n>{figure}) (?![.,]?\d) (?:{ordinal_ending}{end})?
          | (?P<n>{figure}) (?: (?:{ordinal_ending}|\.?[ºª]) {end} | (?P<stop>{ordinal_stop}) (?!\d) (?=(?P<more>[ ]\p{Ll})|) )
        say:
          - {when: {stop: ""}, say: ["{0:by_ending}", "{n:rank}", "{0:with_ending}"], only: true}
          - {when: {more: ""}, say: ["{n:number}", "{n:rank}"], only: true}
          - "{n:rank}"
          - "{n:number}"
        code: '{digits}\.'
        example: 3º
      # As in Finnish 5:n, Turkish 1990'da and Dutch 20-jarige.
      - name: number with an ending
        match: '{figure}[-'':]\p{Ll}[\p{Ll}\p{M}]{0,30}{end}'
        say: ["{0:with_ending}", "{0:by_ending}"]
        example: 20-jarige
      - name: roman numeral
        match: '{start}(?=[IVX]{2})(?P<n>X{0,3}(?:IX|IV|V?I{0,3})){end}'
        say: ["{n}", "{n:roman:whole}", "{n:roman:rank}"]
        written: false
        example: XIV
    forms:
      spell: [{say: ["{0:own_cardinal}"], only: true}, {say: ["{0:usual-cardinal}"]}]
      own_cardinal: []
      digit: [{say: ["{0:whole}"]}]
      whole:
        - {say: ["{0:own_cardinal}", "{0:any-cardinal}"]}
        - {match: '\d{4}', say: ["{0:any-year}"]}
        - {say: ["{0:other_ways}"]}
      other_ways: []
      rank: [{say: ["{0:any-ordinal}", "{0:any-ordinal:declined}"]}]
      declined: []
      number:
        - {match: '{bare_ordinal}', say: ["{0:amount}", "{0:rank}"]}
        # Recognizers also group thousands the English way.
        - {match: '[1-9]\d{0,2},\d{3}', say: ["{0:amount}", "{0:bare:whole}"]}
      decimals: [{match: '[1-9]\d{0,2}', say: ["{0:digits}", "{0:whole}"]}]
      date: [{match: '(?P<d>\d\d?)\D(?P<m>\d\d?)\D(?P<y>\d{4})', say: ["{d:day_or_month} {m:day_or_month} {y:number}"]}]
      day_or_month: [{say: ["{0:unpadded:spell}", "{0:unpadded:rank}"]}]
      between: [{say: ["{0:range}"]}]
      with_ending:
        - match: '(?P<n>\d+)[-'':.]?(?P<ending>\p{L}.*)'
          say: ["{n:whole}{ending}", "{n:whole} {ending}", "{n:rank}{ending}"]
      # The forms of a number that end as it is written: derde for 3e. A form sees one value, so a bar joins the two.
      by_ending: [{say: ["{0:each_form_and_ending:if_ending_fits}"]}]
      each_form_and_ending:
        - match: '\D*(?P<n>\d+)[-'':.]?(?P<ending>\p{L}.*)'
          say: ['{n:rank}\|{ending}', '{n:whole}\|{ending}']
      if_ending_fits: [{match: '(?P<words>.*(?P<ending>.+))\|(?P=ending)', say: ["{words}"]}]
    tables:
      range: {}

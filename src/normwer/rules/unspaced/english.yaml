# English inside Chinese gets the rules of `en`. This file is not a profile.
format: 2
extends: base.yaml
steps:
  # Also in the words that `english` leaves alone.
  - name: accents
    before: lowercase

  # Before lower case, which those rules read.
  - name: english
    type: profile
    profile: en
    before: lowercase
    shares: [fillers.mode, fillers.enabled]
    parts:
      # A short word beside a number is a unit, a currency or part of a code, which `numbers` reads.
      beside_number: |-
        (?x) (?<=[\d零〇一二两兩三四五六七八九十百千万萬亿億几幾半][ ]? | \d[ ]?\p{L}{0,4}/)
             (?!(?i:ok|uh|err|dr|mrs?)\b) [A-Za-z]{1,4} (?![\p{Latin}'])
        | [A-Za-z]{1,3} (?:\d|[$¥]) | [A-Z]{3} [ ] \d
      # A name with dots, such as t.cn, has no words.
      dotted: '[A-Za-z]{1,63}\.[A-Za-z]{2}|(?<=[A-Za-z]\.)[A-Za-z]{2}'
      # In Chinese text these are mostly acronyms or pinyin. They stay as they are, and gain readings.
      ambiguous: '(?i:ah|eh|erm?|hm|mm|adm|ave|etc|flr|hed|im|itd|ive|jr|lt|mt|ooo|pct|pvt|rd|sr|st|tsp)(?![\p{Latin}''&])'
      # In capitals, these too.
      ambiguous_capitals: '(?:DRS?|MRS?|YR|CPL|HES|HTS|JCT|MGR|MME|SGT|TIL|TRL|[Vv][Ss]|[IVX]{2,6})(?![\p{Latin}''&])'
      # In capitals these are no fillers, so they may not go unsaid.
      acronym: 'AH|EH|ER|HM|MM'
      word_start: '(?<!\p{Latin}''?)(?!{beside_number}|{dotted})'
      english_word: |-
        (?x) {word_start} (?!{ambiguous}|{ambiguous_capitals}) \p{Latin}++ (?:['&]\p{Latin}++)*+
        | (?<![\d.]) \d{1,4} (?:st|nd|rd|th) (?!\p{Latin})
    # A letter alone, as in X光, needs no rules.
    match: |-
      (?x) {english_word} (?: (?:[,.?!]?[ ]|[,.-]) {english_word} )++
      | (?![A-Za-z](?![\p{Latin}'&])) {english_word}
    # Digits are Chinese by default. So is the 2 of B2B.
    also_reads: |-
      (?x) (?<!\p{Latin}) [A-Za-z]2[A-Za-z] (?![\p{Latin}\d])
      | {word_start} (?!{acronym}) (?:{ambiguous}|{ambiguous_capitals})
      | [$£€]? (?<![\d.,:/]) (?: \d\d?:\d\d | \d{1,9} (?:,\d{3})* (?:\.\d+)?+ %?+ ) (?![.,:/]?\d)

  # With a capital, 5G is no weight.
  - name: networks
    type: rules
    after: english
    language: zh
    rules:
      - name: generation
        entity: code
        match: '(?<![\d.,A-Za-z])(?P<n>[2-6]) ?G(?![A-Za-z])'
        say: "{n:spellout-numbering} g"
        final: true
        example: 5G网络 -> 五 g 网 络

  - name: roman numerals
    type: rules
    after: networks
    language: zh
    rules:
      - name: roman numeral
        match: '(?<!\p{Latin})(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})(?!\p{Latin})'
        say: ["{0}", "{0:roman:spellout-numbering}"]
        written: false
        example: II期 -> ii 期

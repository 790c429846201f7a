# English inside Chinese gets the rules of `en`. This file is not a profile.
format: 2
extends: base.yaml
steps:
  # Before lower case, which those rules read.
  - name: english
    type: profile
    profile: en
    before: lowercase
    parts:
      # A short word beside a number is a unit, a currency or part of a code, which `numbers` reads.
      beside_number: |-
        (?x) (?<=[\d零〇一二两兩三四五六七八九十百千万萬亿億几幾半][ ]?|/)
             (?!(?i:ok|uh|err|dr|mrs?|st)\b) [A-Za-z]{1,4} (?![A-Za-z'])
        | [A-Za-z]{1,3} (?:\d|[$¥]) | [A-Z]{3} [ ] \d
      # A name with dots, such as t.cn, has no words.
      dotted: '[A-Za-z]{1,63}\.[A-Za-z]{2}|(?<=[A-Za-z]\.)[A-Za-z]{2}'
      # These are fillers, but also acronyms and pinyin. So they stay, and may go unsaid unless in capitals.
      unsure_filler: '(?i:ah|eh|er|hm|mm)(?![\p{Latin}''&])'
      english_word: |-
        (?x) (?<![\p{Latin}'/]) (?!{beside_number}|{dotted}|{unsure_filler}) \p{Latin}++ (?:['&]\p{Latin}++)*+
        | (?<![\d.]) \d{1,4} (?:st|nd|rd|th) (?!\p{Latin})
    # A letter alone, as in X光, needs no rules.
    match: |-
      (?x) {english_word} (?: (?:[,.?!]?[ ]|[,.-]) {english_word} )++
      | (?!\p{Latin}(?![\p{Latin}'&])) {english_word}
    # Digits are Chinese by default. So is the 2 of B2B.
    also_reads: |-
      (?x) (?<![A-Za-z]) [A-Za-z]2[A-Za-z] (?![A-Za-z\d])
      | (?<![\p{Latin}']) (?!{beside_number}|[A-Z]{2}) {unsure_filler}
      | [$£€]? (?<![\d.,:/]) (?: \d\d?:\d\d | \d{1,9} (?:,\d{3})* (?:\.\d+)?+ %?+ ) (?![.,:/]?\d)

  # With a capital, 5G is no weight.
  - name: networks
    type: rules
    after: english
    language: zh
    rules:
      - name: generation
        match: '(?<![\d.,A-Za-z])(?P<n>[2-6]) ?G(?![A-Za-z])'
        say: "{n:spellout-numbering} g"
        final: true
        example: 5G网络 -> 五 g 网 络

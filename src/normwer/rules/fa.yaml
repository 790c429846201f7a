format: 2
name: fa
description: Persian. Arabic forms of its letters, vowel marks and the non-joiner.
depth: numbers
extends: shared/library.yaml
steps:
  - name: unicode
    characters: {يى: ی, ك: ک, ۀة: ه, أإٱ: ا}
  - name: numbers
    sources: [{cldr: fa}, {num2words: fa}]
    parts:
      grouped: '{grouped_by_commas}'
      bare_ordinal: '{day_or_year}'
      ordinal_ending: '\u200c?(?:ام|م|امین|مین)'
      decimals_as_number: '[1-9]\d{1,2}'
    tables:
      sign: {",": &mark [ممیز, نقطه], ".": *mark, "-": منفی, "%": درصد}
      range: {"-": تا}
      opening: {یک هزار: [هزار, یک هزار], صد: [صد, یکصد]}
      variant: {هجده: [هجده, هیجده], شش: [شش, شیش], پانزده: [پانزده, پونزده], شانزده: [شانزده, شونزده], پانصد: [پانصد, پونصد]}
      irregular_ordinal: {1: [اول, اولین, نخست, نخستین]}
      denominator: {10: دهم, 100: صدم, 1000: هزارم}
    forms:
      declined: [{match: '.+م', say: ["{0}ین"]}]
      # A slash is also the decimal mark.
      fraction:
        - {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a:whole} {b:rank}", "{0:slash_as_point:amount}"]}
      ending_so: [{match: '(?P<words>.+م)\|ا?مین', say: ["{words}ین"]}]
      and_a_half: [{say: ["{0:spell} و نیم"]}]
      amount:
        - {match: '(?P<n>\d{1,9})\.(?P<d>\d{1,3})', say: ["{n:plain} ممیز {d:decimals}", "{n:plain} و {d:with_denominator}"]}
        - {match: '0\.(?P<d>\d{1,3})', say: ["{d:with_denominator}"]}
      slash_as_point: [{match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a}.{b}"]}]
  - name: script
    type: rules
    after: lowercase
    rules:
      - name: vowel mark
        match: '[\u064b-\u0652\u0654\u0670]'
        write: ""
        example: کِتاب -> کتاب
      # People type it, leave it out or put a space for it. Split words match joined ones.
      - name: non-joiner
        match: '[\u200c\u200d]'
        write: ""
        example: "می\u200cروم -> میروم"
examples:
  - same: [۲۳, بیست و سه]
  - same: [یک کتاب, يك كتاب]
  - same: [می‌روم, می روم, میروم]
  - same: [۳ام, سوم]

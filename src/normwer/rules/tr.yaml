format: 2
name: tr
description: Turkish. Dotted and dotless I, and the apostrophe before an ending.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: tr}, {num2words: tr}]
    parts: {ordinal_stop: '\.', ordinal_ending: '''?[ıiuü]?nc[ıiuü]'}
    tables:
      sign: {",": &mark [virgül, nokta], ".": *mark, "-": eksi}
      range: {"-": ila}
    forms:
      percent: [{say: ["yüzde {0}"]}]
      fraction: [{match: '(?P<n>\d+) 1/2', say: ["{n:whole} buçuk"]}, {match: 1/2, say: [yarım]}]
  - name: dotted i
    type: rules
    before: lowercase
    rules:
      - name: capital without a dot
        match: 'I'
        write: "ı"
        example: KIR -> kır
      # Lower case by the rules of other languages leaves a second dot.
      - name: capital with a dot
        match: 'İ|i\u0307'
        write: "i"
        example: İL -> il
  - name: apostrophes
    type: rules
    after: punctuation
    rules:
      - name: apostrophe before an ending
        match: ''''
        write: ""
        example: Ankara'da -> ankarada
  # Most writers leave the circumflex out.
  - name: letters
    type: unicode
    after: lowercase
    form: NFC
    characters: {â: a, î: i, û: u}
examples:
  - same: ["120 kişi", yüz yirmi kişi]
  - same: ["%20", yüzde yirmi]
  - same: ["1990'da", bin dokuz yüz doksanda]
  - same: [Işık, ışık]
  - different: [KIR, kir]
  - same: [Ankara'da, Ankarada]

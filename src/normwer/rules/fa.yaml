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
    tables:
      sign: {",": &mark [ممیز, نقطه], ".": *mark, "-": منفی}
      range: {"-": تا}
    forms:
      percent: [{say: ["{0} درصد"]}]
      declined: [{match: '(?P<stem>.+?)(?:م)', say: ["{stem}(مین)"]}]
      fraction: [{match: '(?P<n>\d+) 1/2', say: ["{n:whole} و نیم"]}, {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a:whole} {b:rank}"]}]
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

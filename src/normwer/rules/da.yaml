format: 2
name: da
description: Danish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: da}, {num2words: da}]
    parts: {ordinal_stop: '\.', word_end: ''}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus, "%": procent}
      range: {"-": til}
      opening: {hundredede: hundrede, hundrede: [hundrede, et hundrede], tusind: [tusind, et tusind]}
      variant: {etog: enog, hundrede og: [hundrede og, hundrede], tusind og: [tusind og, tusind], anden: [anden, andet]}
    forms:
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell} hundrede{b:with_and}"]}]
      own_cardinal:
        - {match: "1", say: [en, et, én, ét]}
        - {match: '(?=1){many_hundreds}', say: ["{a:spell} hundrede{b:with_and}"]}
      with_and: [{say: [" (og |){0:spell}"]}]
      and_a_half: [{match: "1", say: [halvanden, halvandet]}, {say: ["{0:whole} og (en halv|et halvt)"]}]
examples:
  - same: ["12 dage", tolv dage]
  - same: [den 3. maj, den tredje maj]

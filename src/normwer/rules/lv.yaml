format: 2
name: lv
description: Latvian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: lv}, {cldr: lv}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [komats, punkts], ".": *mark, "-": mīnus}
      range: {"-": līdz}
    forms:
      percent: [{say: ["{0} (procenti|procentu|procents|procentiem|procentus)"]}]
examples:
  - same: ["22", divdesmit divi, divdesmit divas]

format: 2
name: be
description: Belarusian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: be}, {num2words: be, variants: {gender: [f, n]}}, {cldr: be}]
    tidy: {i: і}
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-(?:ы|і|ці|ая|ае|га|му|м)'}
    tables:
      sign: {",": &mark [коска, цэлых, цэлая, кропка], ".": *mark, "-": мінус}
      range: {"-": да}
    forms:
      percent: [{say: ["{0} (працэнтаў|працэнты|працэнта|працэнт|адсоткаў|адсоткі|адсотак)"]}]
      declined: [{match: '(?P<stem>.+?)(?:ы)', say: ["{stem}(ага|аму|ым|ай|ую|ыя|ых)"]}]
examples:
  - same: ["21", дваццаць адзін, дваццаць адна]
  - same: ["3-ці", трэці]

format: 2
name: yue
description: Cantonese in either script, with numbers, particles and variant characters. Scored by character.
extends: zh

steps:
  # 唔 is "not".
  - name: interjections
    enabled: false

  # 呃 is "to deceive".
  - name: fillers
    token: 嗯
    without: {words: [呃]}

examples:
  - different: [你唔好呃我, 你唔好我]
  - different: [唔，我去, 我去]

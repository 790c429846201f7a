format: 2
name: bn
description: Bengali.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: bn}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'ম|য়|র্থ|ষ্ঠ|তম'}
    tables:
      sign: {",": &mark [দশমিক, পয়েন্ট], ".": *mark, "-": [মাইনাস, ঋণাত্মক]}
      range: {"-": থেকে}
    forms:
      percent: [{say: ["{0} (শতাংশ|ভাগ|পারসেন্ট)"]}]
examples:
  - same: [২৩, তেইশ]

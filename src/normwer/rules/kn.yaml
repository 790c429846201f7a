format: 2
name: kn
description: Kannada.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: kn}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'ನೇ|ನೆಯ'}
    tables:
      sign: {",": &mark [ಬಿಂದು, ಪಾಯಿಂಟ್], ".": *mark, "-": ಮೈನಸ್}
      range: {"-": ರಿಂದ}
    forms:
      percent: [{say: ["ಶೇಕಡಾ {0}", "{0} (ಪ್ರತಿಶತ|ಶೇಕಡಾ|ಪರ್ಸೆಂಟ್)"]}]
examples:
  - same: [೩, ಮೂರು]
  - same: ["3ನೇ", ಮೂರನೇ]

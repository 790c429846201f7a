format: 2
name: mr
description: Marathi. Two encodings of one letter.
depth: script
extends: shared/script.yaml
steps:
  # Before `joiners`, since only the joiner tells this from a plain ra.
  - name: eyelash ra
    type: rules
    before: joiners
    rules:
      - {name: eyelash ra, match: 'र्\u200d(?=[यह])', write: ऱ्, example: "दर्\u200dया -> दऱ्या"}
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {अॅ: ॲ, ऍ: ॲ, अा: आ, अॉ: ऑ}}
examples:
  - same: [अॅप, ॲप]
  - different: [दऱ्या, दर्या]

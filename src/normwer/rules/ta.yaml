format: 2
name: ta
description: Tamil.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ta}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": புள்ளி, ".": புள்ளி, "-": [மைனஸ், கழித்தல்]}
      range: {"-": முதல்}
    forms:
      percent: [{say: ["{0} (சதவீதம்|சதவிகிதம்|விழுக்காடு)"]}]
examples:
  - same: ["3", மூன்று]

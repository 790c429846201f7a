format: 1
name: ward
steps:
  - type: brackets
    pairs: ["[]"]
    tight_pairs: ["<>"]
    spoken_pairs: ["()"]
    notes: [beep]
  - type: lowercase
  - name: stops
    type: pattern
    rules:
      - {name: stop, match: '[.,]', to: ' '}
  - name: terms
    type: replace
    files: [terms.tsv]
    words: {bid: twice daily}
examples:
  - same: ["(beep) one tablet prn", one tablet as needed]
  - same: [bid, twice daily]

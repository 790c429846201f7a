format: 1
name: clinic
extends: en
steps:
  - name: brackets
    notes: [beep]
  - name: terms
    type: replace
    files: [terms.tsv]
    words: {bid: twice daily}
examples:
  - same: ["(beep) one tablet prn", one tablet as needed]
  - same: [bid, twice daily]

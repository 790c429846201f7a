# library.yaml, with two habits of writers in Cyrillic letters. This file is not a profile.
format: 2
extends: library.yaml
steps:
  - name: letters
    type: rules
    after: lowercase
    rules:
      - name: stress mark
        match: '(?<=\p{Cyrillic})\u0301+'
        write: ""
        example: "вода\u0301 -> вода"
      - name: latin i
        match: '(?<=\p{Cyrillic}\u0301*)i(?!\p{Latin})|(?<!\p{Latin})i(?=\p{Cyrillic})'
        write: і
        example: лiс -> ліс

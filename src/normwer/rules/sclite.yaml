format: 2
name: sclite
description: The counts of NIST's sclite, with its costs, ties, alternations and GLM rule files.
# sclite drops one asterisk and one layer of escapes at each reading.
idempotent: false
steps:
  # Does nothing until it is given a file.
  - name: glm

  # csrfilt.sh -dh
  - name: hyphens
    type: rules
    enabled: false
    rules:
      - name: hyphen in an optional word
        match: '([^\s()])(?<=(?<!\S)\([^\s()]+)-(?=[^\s()]+\)(?!\S))'
        write: '{1}\) \('
      - name: hyphen
        match: '([^\s(])-(?=[^\s)])'
        write: '{1} '

  - name: tags
    type: rules
    rules:
      - name: tags without a word
        match: '(?<!\S);\S+'
        write: ";"
      - name: tags
        match: '(?<=[^\s\\]);\S*'
        write: ""
      - name: escape
        match: '\\(?<=\S\\)|\\(?=\S)'
        write: ""

  - name: asterisks
    type: rules
    rules:
      - name: final asterisk
        match: '\*(?<=\S\*)(?!\S)'
        write: ""

  - name: case
    type: ascii_lowercase

  # sclite knows the case of A to Z only. This step folds every script.
  - name: lowercase
    enabled: false

scoring:
  aligner: sclite
  metrics: [wer, ser]
  spaces: false
  readings: false
  sclite: {}

examples:
  - {text: "Well, HE said;verb so*", becomes: "well, he said so"}
  - same: ["i've { um / uh / @ } gone", "I've gone"]
  - same: ["{ what are / what're } you", "what're you"]
  - different: ["yes.", "yes"]
  - different: [École, école]
  - different: ["(uh) yes", "yes"]

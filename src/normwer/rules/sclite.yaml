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
        example: (uh-huh) -> (uh) (huh)
      - name: hyphen
        match: '([^\s(])-(?=[^\s)])'
        write: '{1} '
        example: well-known -> well known

  - name: tags
    type: rules
    rules:
      - name: tags without a word
        match: '(?<!\S);\S+'
        write: ";"
        example: ";a;b -> ;"
      - name: tags
        match: '(?<=[^\s\\]);\S*'
        write: ""
        example: said;verb -> said
      - name: escape
        match: '(?<=\S)\\|\\(?=\S)'
        write: ""
        example: "a\\;b -> a;b"

  - name: asterisks
    type: rules
    rules:
      - name: final asterisk
        match: '(?<=\S)\*(?!\S)'
        write: ""
        example: so* -> so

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

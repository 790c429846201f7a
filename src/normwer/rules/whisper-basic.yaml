# Frozen: every fault here is one that published scores contain. See docs/whisper.md.
format: 2
name: whisper-basic
description: Exactly OpenAI's BasicTextNormalizer (openai-whisper 20250625), faults included.
idempotent: false
scoring: {readings: false}
steps:
  # Python's lower() leaves the dot behind as a mark, and the lowercase step would not.
  - name: dotted-i
    type: rules
    rules:
      - {name: dotted i, match: '\u0130', write: "i\u0307", example: İzmir -> i zmir}

  - name: lowercase

  - name: brackets
    type: rules
    in_turn: true
    rules:
      # (*SKIP) keeps a line of unclosed brackets from taking quadratic time.
      - name: note
        match: '[<\[][^>\]\n]*+(*SKIP)[>\]]'
        write: ""
        example: "a [long pause] b -> a b"
      - name: aside
        match: '\([^)\n]++(*SKIP)\)'
        write: ""
        example: "a (so to say) b -> a b"

  - name: unicode
    form: NFKC

  - name: symbols
    type: categories
    categories: {M: " ", P: " ", S: " "}

  # NFKC makes new capitals, as in ™.
  - name: new-dotted-i
    type: rules
    rules:
      - {name: dotted i, match: '\u0130', write: "i\u0307", example: "\U0001d408\u0307 -> i\u0307"}

  - name: new-capitals
    type: lowercase

examples:
  - {text: "Well, it's [noise] $1.50 (I think)!", becomes: well it s 1 50}
  - {text: Ｃａｆé™, becomes: cafétm}
  - {text: 今天，OK吗？, becomes: 今天 ok吗}
  - {text: İzmir, becomes: i zmir}
  - same: [दिल, दाल]
  - same: ["-5", "5"]
  - different: [schön, schon]

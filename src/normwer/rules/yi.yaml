format: 2
name: yi
description: Yiddish. Ligatures and points.
depth: script
extends: shared/script.yaml
steps:
  - name: unicode
    characters: {װ: וו, ױ: וי, ײ: יי}
  - name: points
    type: rules
    after: punctuation
    parts: {point: '[\u05b0-\u05bc\u05bf\u05c1\u05c2]'}
    forms:
      unpointed: [{match: '(?P<a>.*?){point}+(?P<b>.*)', say: ["{a}{b:unpointed}"], only: true}, {say: ["{0}"]}]
    rules:
      # Many writers leave the points out. Where both sides have them, they tell a from o and p from f.
      - name: pointed word
        match: '(?<!\S)(?=[א-ת]{1,30}{point})\S{1,60}(?!\S)'
        say: ["{0}", "{0:unpointed}"]
        ambiguous: true
        example: װאַסער
examples:
  - same: [װאַסער, וואסער]
  - different: [זאַל, זאָל]

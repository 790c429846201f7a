format: 2
name: he
description: Hebrew. Points, gershayim and prefixes on numbers.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: he}, {num2words: he, variants: {gender: [m, f]}}]
    parts: {grouped: '{grouped_by_commas}', bare_ordinal: '[1-9]|10'}
    rules:
      - name: number with a prefix
        match: '{start}(?P<prefix>[ובכלמהש]{1,3})[-־](?P<n>{decimal})(?: ?(?P<percent>%)|(?![:/]?\d))'
        say:
          - {when: {percent: ""}, say: ["{prefix}{n:number}", "{prefix} {n:number}"], only: true}
          - "{prefix}{n:count:percent}"
        example: ב-5 -> בחמש
    tables:
      sign: {",": נקודה, ".": נקודה, "-": מינוס}
      range: {"-": עד}
    forms:
      percent: [{say: ["{0} (אחוז|אחוזים)"]}]
  - name: script
    type: rules
    after: lowercase
    rules:
      - name: points and accents
        match: '[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]'
        write: ""
        example: שָׁלוֹם -> שלום
      # Keyboards have no gershayim, which `unicode` removes.
      - name: quotation mark for gershayim
        match: '(?<=[א-ת])(?:"|'''')(?=[א-ת]{1,2}(?![א-ת]))'
        write: ""
        example: 'צה"ל -> צהל'
examples:
  - same: ["3", שלוש, שלושה]
  - same: [ב-5, בחמישה]
  - same: [שָׁלוֹם, שלום]
  - same: [צה״ל, "צה\"ל"]

format: 2
name: he
description: Hebrew. Points, gershayim and prefixes on numbers.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: he}, {num2words: he, variants: {gender: [m, f]}}]
    parts: {grouped: '{grouped_by_commas}', bare_ordinal: '[1-9]|10', decimals_as_number: '(?!)'}
    rules:
      - name: number with a prefix
        entity:
          - {when: {n: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - number
        match: '{start}(?P<prefix>[ובכלמהש]{1,3})[-־]?(?P<n>{decimal})(?![:/]?\d)'
        say: ["{prefix}{n:number}", "{prefix} {n:number}"]
        example: ב-5 -> בחמש
    tables:
      sign: {",": נקודה, ".": נקודה, "-": מינוס, "%": [אחוז, אחוזים]}
      range: {"-": עד}
      variant: {שתיים: [שתיים, שתים], שניים: [שניים, שנים], שלושה: [שלושה, שלשה], חמישה: [חמישה, חמשה], שישה: [שישה, ששה]}
    forms:
      own_cardinal: [{match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} ו{b:spell}"]}]
      other_ways: [{match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} ו{b:whole}"]}]
      and_a_half: [{say: ["{0:whole} וחצי"]}]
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

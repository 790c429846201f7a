format: 2
name: hy
description: Armenian. The ligature և.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: hy}]
    tidy: {մեկհարյուր: հարյուր, միլիօն: միլիոն}
    parts: {ordinal_ending: '-?րդ|(?<=(?<!\d)1)-?ին'}
    tables:
      sign: {",": &mark [ամբողջ, ստորակետ, կետ], ".": *mark, "-": մինուս, "%": [տոկոս, տոկոսը, տոկոսով]}
      variant: {միլիար: միլիարդ, ինը: [ինը, ինն]}
      irregular_ordinal: {1: առաջին, 2: երկրորդ, 3: երրորդ, 4: չորրորդ}
    forms:
      own_cardinal:
        - {match: "10", say: [տասը, տաս]}
        - {match: '(?=1){hundreds}', say: ["(|մեկ )հարյուր{b:then}"], only: true}
        - {match: '{hundreds}', say: ["{a:spell} հարյուր{b:then}"]}
        - {match: '(?=1...$){thousands}', say: ["(|մեկ )հազար{b:then}"], only: true}
        - {match: '{thousands}', say: ["{a:spell} հազար{b:then}"]}
        - {match: '{millions}', say: ["{a:spell} միլիոն{b:then}"]}
      own_ordinal: [{match: '[5-9]|\d\d+', say: ["{0:spell:before_a_vowel}երորդ"]}]
      before_a_vowel: [{match: '(?P<stem>.+)ը', say: ["{stem}ն"], only: true}, {say: ["{0}"]}]
      attached:
        - {match: '(?P<stem>.+)ը\|(?P<b>.+)', say: ["{stem}ն{b}"]}
        - {match: '(?P<a>.*երկու)\|(?P<b>.+)', say: ["{a}ս{b}"]}
      and_a_half: [{say: ["{0:spell} ու կես"]}]
  # `unicode` has taken the ligature apart, and its capital is Եվ.
  - {name: ligature, type: replace, after: lowercase, anywhere: true, words: {եւ: և, եվ: և}}
examples:
  - same: ["25", քսանհինգ]
  - same: ["5-րդ", հինգերորդ]
  - same: [և, Եվ, եւ]

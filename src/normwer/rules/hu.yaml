format: 2
name: hu
description: Hungarian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: hu}, {cldr: hu}]
    parts:
      # A year takes a full stop in a date, and is a cardinal there.
      ordinal_stop: '(?<!\d{4})\.'
      bare_ordinal: '\d{4}'
    tables:
      sign: {",": &mark [egész, pont, vessző], ".": *mark, "-": mínusz, "%": százalék}
      short_stem: {kettő: kett, három: hárm, hét: het, tíz: tiz, húsz: husz, ezer: ezr}
      denominator: {10: tized, 100: század, 1000: ezred}
      oblique: {kettő: két}
    forms:
      words_and_ending: [{match: '(?P<n>{day})-(?P<ending>j?(?:[áé]\p{L}+|[ae]i?)|i)', say: ['{n:unpadded:ordinals}\|{ending}']}]
      attached:
        - {match: '(?P<a>.*)első\|(?P<b>j.+)', say: ["{a}else{b}"]}
        - {match: '(?P<a>.*?)(?P<stem>{short_stem})\|(?P<b>[aeoö].*)', say: ["{a}{stem:short_stem}{b}"]}
        - {match: '(?P<a>.*)(?P<doubled>(?P<first>[sg])[zy])\|(?P<b>(?P=doubled).+)', say: ["{a}{first}{b}"]}
      and_a_half: [{match: "1", say: [másfél]}, {say: ["{0:whole} és fél"]}]
examples:
  - same: ["25", huszonöt]
  - same: ["2", kettő, két]
  - same: [a 3. nap, a harmadik nap]
  - same: ["20-ban", húszban]
  - same: ["2,5", két egész öt tized]
  - same: [május 1-jén, május elsején]

format: 2
name: bg
description: Bulgarian. Stress marks.
depth: numbers
extends: shared/cyrillic.yaml
steps:
  - name: numbers
    sources: [{cldr: bg}]
    parts:
      bare_ordinal: '{day_or_year}'
      ordinal_ending: '-?(?:[врмтн][иао](?:ят?|т[аое])?|т?ен)'
      last_letters: '-?(?:[врмтн][иао](?:ят?|т[аое])?|т?ен)'
      word_end: ''
    tables:
      sign: {",": &mark [цяло и, цяло, запетая, точка], ".": *mark, "-": минус, "%": [процента, процент, на сто]}
      range: {"-": до}
      variant:
        {айсет: [адесет, айсет], ийсет: [идесет, ийсет], четиресет: [четиридесет, четиресет, четирийсет],
         шейсет: [шестдесет, шейсет]}
      denominator: {10: [десети, десета], 100: [стотни, стотна]}
    forms:
      declined: [{match: '(?P<stem>.+)и', say: ["{stem}(ия|ият|ата|ото|ите)"]}]
      own_cardinal: [{match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} и {b:whole}"]}]
      ending_so: [{match: '(?P<stem>.+(?P<last>.))и\|(?P=last)(?P<b>.+)', say: ["{stem}{b}"]}]
      and_a_half: [{say: ["{0:whole} и половина"]}]
examples:
  - same: ["21", двайсет и едно, двадесет и една]
  - same: ["3-ти", трети]

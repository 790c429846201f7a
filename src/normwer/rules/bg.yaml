format: 2
name: bg
description: Bulgarian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: bg}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-?[врмт][иао](?:ят?|т[аое])?'}
    tables:
      sign: {",": &mark [цяло и, цяло, запетая, точка], ".": *mark, "-": минус}
      range: {"-": до}
    forms:
      percent: [{say: ["{0} (процента|процент|на сто)"]}]
      declined: [{match: '(?P<stem>.+?)(?:[иао])', say: ["{stem}(ия|ият|ата|ото|ите)"]}]
examples:
  - same: ["21", двайсет и едно, двадесет и една]
  - same: ["3-ти", трети]

format: 2
name: yi
description: Yiddish. Ligatures and points.
depth: script
extends: shared/script.yaml
steps:
  # Ligatures, and the points that many writers leave out.
  - name: unicode
    characters: {װ: וו, ױ: וי, ײ: יי, "\u05b4\u05b7\u05b8\u05bc\u05bf\u05c2": ""}
examples:
  - same: [װאַסער, וואסער]

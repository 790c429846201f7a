format: 2
name: si
description: Sinhala. Vowels typed in two parts.
depth: script
extends: shared/script.yaml
steps:
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {අා: ආ, අැ: ඇ, අෑ: ඈ, එ්: ඒ, ඔ්: ඕ}}
examples:
  - same: [අාවා, ආවා]

format: 2
name: gu
description: Gujarati. Vowels typed in two parts.
depth: script
extends: shared/script.yaml
steps:
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {અા: આ, અે: એ, અૈ: ઐ, અો: ઓ, અૌ: ઔ}}
examples:
  - same: [અાજે, આજે]

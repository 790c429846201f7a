# For a language whose numbers no library knows: notes in brackets go, and split words match joined ones.
# This file is not a profile.
format: 2
extends: basic
scoring:
  joins: true
steps:
  - name: brackets
    after: unicode
    pairs: ["[]"]
    tight_pairs: ["<>"]

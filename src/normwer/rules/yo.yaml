format: 2
name: yo
description: Yoruba. A line for the dot below.
depth: script
extends: shared/script.yaml
steps:
  # Tone marks and the dot tell words apart, so they stay.
  - name: unicode
    characters: {"\u0329": "\u0323"}
examples:
  - same: ["o\u0329mo\u0329", ọmọ]
  - different: [ọkọ, oko]
  - different: [bà, bá]

format: 2
name: nn
description: Norwegian Nynorsk.
depth: numbers
extends: "no"
steps:
  - name: numbers
    sources: [{cldr: nn}]
    tables:
      opening: {eitt hundre: [hundre, eitt hundre], eitt tusen: [tusen, eitt tusen]}
      variant: {ende: [ande, ende], tjueende: [tjuande, tjuende], første: [første, fyrste]}
    forms:
      and_a_half: [{say: ["{0:whole} og (ein halv|eit halvt)"]}]
examples:
  - same: ["25", tjuefem]
  - same: [den 3. mai, den tredje mai]
  - same: ["1", ein, eitt]

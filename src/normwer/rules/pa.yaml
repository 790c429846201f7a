format: 2
name: pa
description: Punjabi. Vowels typed in two parts.
depth: script
extends: shared/script.yaml
steps:
  - name: letters
    type: replace
    after: joiners
    anywhere: true
    words: {ਅਾ: ਆ, ਅੈ: ਐ, ਅੌ: ਔ, ੲਿ: ਇ, ੲੀ: ਈ, ੲੇ: ਏ, ੳੁ: ਉ, ੳੂ: ਊ, ੳੋ: ਓ}
examples:
  - same: [ੲਿਹ, ਇਹ]
  - different: [ਸ਼ੇਰ, ਸੇਰ]

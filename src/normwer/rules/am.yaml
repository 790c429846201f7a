format: 2
name: am
description: Amharic. Letters that sound alike.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: am}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'ኛ'}
    tables:
      sign: {",": ነጥብ, ".": ነጥብ, "-": [ቅንስናሽ, ኔጌቲቭ]}
      range: {"-": እስከ}
    forms:
      percent: [{say: ["{0} (በመቶ|ፐርሰንት|ከመቶ)"]}]
  # Letters that sound alike, and that writers use for each other.
  - name: letters
    type: unicode
    after: lowercase
    form: NFC
    characters:
      {ሐኀሃሓኃ: ሀ, ሑኁ: ሁ, ሒኂ: ሂ, ሔኄ: ሄ, ሕኅ: ህ, ሖኆ: ሆ, ሠ: ሰ, ሡ: ሱ, ሢ: ሲ, ሣ: ሳ, ሤ: ሴ, ሥ: ስ, ሦ: ሶ, ሧ: ሷ,
       ዐኣዓ: አ, ዑ: ኡ, ዒ: ኢ, ዔ: ኤ, ዕ: እ, ዖ: ኦ, ፀ: ጸ, ፁ: ጹ, ፂ: ጺ, ፃ: ጻ, ፄ: ጼ, ፅ: ጽ, ፆ: ጾ}
examples:
  - same: ["3", ሦስት, ሶስት]

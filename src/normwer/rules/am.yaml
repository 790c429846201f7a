format: 2
name: am
description: Amharic. Letters that sound alike.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # num2words never returns from some numbers, so it must not be a source. CLDR says twenty as "two ten".
    sources: [{cldr: am}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'ኛ', decimals_as_number: '(?!)'}
    rules:
      - name: number with a prefix
        entity:
          - {when: {n: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - number
        match: '{start}(?P<prefix>[በከለየ]|እስከ)(?P<n>{decimal})(?![:/]?\d|ኛ)'
        say: ["{prefix}{n:number}", "{prefix} {n:number}"]
        example: በ5 -> በአምስት
    tables:
      sign: {",": ነጥብ, ".": ነጥብ, "-": [ኔጌቲቭ, ሲቀነስ, ማይነስ], "%": [በመቶ, ፐርሰንት, ከመቶ]}
      range: {"-": እስከ}
      numeral: {0: ዜሮ, 20: ሃያ, 30: ሰላሳ, 40: አርባ, 50: [ሃምሳ, አምሳ], 60: [ስልሳ, ስድሳ], 70: ሰባ, 80: [ሰማንያ, ሰማኒያ], 90: ዘጠና}
      ordinal_word: {ድ: ደኛ, ት: ተኛ, ኝ: [ነኛ, ኘኛ], ር: ረኛ, ያ: ያኛ, ሳ: ሳኛ, ባ: ባኛ, ና: ናኛ, ቶ: ቶኛ, ሺ: ሺኛ}
    forms:
      own_cardinal:
        - {say: ["{0:numeral}"], only: true}
        - {match: '1(?P<b>[1-9])', say: ["አስራ {b:spell}"]}
        - {match: '(?=..$){tens}', say: ["{a:tenfold:spell} {b:spell}"]}
        - {match: '(?=1){hundreds}', say: ["(|አንድ )መቶ{b:then}"]}
        - {match: '{hundreds}', say: ["{a:spell} መቶ{b:then}"]}
        - {match: '{thousands}', say: ["{a:spell} (ሺህ|ሺ){b:then}"]}
        - {match: '(?=1...$){thousands}', say: ["(ሺህ|ሺ){b:then}"]}
        - {match: '{millions}', say: ["{a:spell} ሚሊዮን{b:then}"]}
        - {match: '{billions}', say: ["{a:spell} ቢሊዮን{b:then}"]}
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell} መቶ{b:then}"]}]
      and_a_half: [{say: ["{0:spell} (ተኩል|ከግማሽ)"]}]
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
  - same: ["25", ሃያ አምስት]
  - same: [3ኛ, ሶስተኛ]

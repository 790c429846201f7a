format: 2
name: km
description: Khmer. Scored by character. Two encodings of one letter.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: km}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": &mark [ក្បៀស, ចុច], ".": *mark, "-": ដក, "%": ភាគរយ}
      range: {"-": ដល់}
    forms:
      other_ways: [{match: '{thousands}', say: ["{a:spell}ពាន់{b:spell}"]}]
  # Under another letter these two look the same, and are typed for each other.
  - {name: letters, type: replace, after: lowercase, anywhere: true, words: {្ដ: ្ត}}
examples:
  - same: [២១, ម្ភៃមួយ]
  - same: [កណ្ដាល, កណ្តាល]

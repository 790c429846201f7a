format: 2
name: my
description: Burmese. Scored by character. Digits typed for the letters that they look like.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: my}]
    parts: {grouped: '{grouped_by_commas}', decimals_as_number: '(?!)', word_end: ''}
    tables:
      sign: {",": ဒသမ, ".": ဒသမ, "-": အနုတ်, "%": ရာခိုင်နှုန်း}
      opening: {ဆယ်: [ဆယ်, တစ်ဆယ်], တစ်ထောင့်: [တစ်ထောင့်, ထောင့်, တစ်ထောင်]}
      variant: {ဆယ်: [ဆယ်, ဆယ့်], ရာ့: [ရာ့, ရာ], ထောင့်: [ထောင့်, ထောင်], ခုနှစ်: [ခုနစ်, ခုနှစ်]}
    forms:
      own_cardinal:
        - {match: '(?P<a>[1-9])00', say: ["{a:spell}ရာ"]}
        - {match: '(?P<a>[1-9])000', say: ["{a:spell}ထောင်"]}
  # Before `unicode`, which makes ASCII of the digits.
  - name: lookalikes
    type: rules
    before: unicode
    parts: {letter: '[\u1000-\u103f]', figure: '[၀-၉]'}
    rules:
      - name: zero for wa
        match: '(?<!{figure}[.,]?)၀(?![.,]?{figure})(?:(?<={letter}၀)|(?={letter}))'
        write: ဝ
        example: ဘ၀
      - name: wa for zero
        match: '(?<={figure}ဝ{0,9})ဝ(?!\p{M}|{letter}[\u1037]?[်္])'
        write: ၀
        example: ၁ဝ
      - name: four for the sign of "that"
        match: '(?<!{figure})၄(?=င်း)'
        write: ၎
        example: ၄င်း
examples:
  - same: [၂၁, နှစ်ဆယ်တစ်]
  - same: [ဘ၀, ဘဝ]
  - same: [၁ဝဝ, "100"]

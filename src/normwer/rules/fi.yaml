format: 2
name: fi
description: Finnish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: fi}, {num2words: fi}]
    parts: {ordinal_stop: '\.', last_letters: ':\p{L}+'}
    tables:
      sign:
        {",": &mark [pilkku, piste], ".": *mark, "-": miinus,
         "%": [prosenttia, prosentti, prosentin, prosentilla, prosenttiin, prosentista]}
      range: {"-": viiva}
      opening: {yksi miljoona: [miljoona, yksi miljoona], yksi miljardi: [miljardi, yksi miljardi]}
    forms:
      ending_so:
        - {match: 'prosenttia\|(?P<b>n|ll[ae]|lta|s[st]a|ksi)', say: ["prosenti{b}"]}
        - {match: 'prosenttia\|i?in', say: [prosenttiin]}
      and_a_half: [{match: "1", say: [puolitoista]}, {say: ["{0:spell} ja puoli"]}]
examples:
  - same: ["25", kaksikymmentäviisi]
  - same: ["5:n", viiden]
  - same: ["3. kerta", kolmas kerta]

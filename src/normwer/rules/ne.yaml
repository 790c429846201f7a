format: 2
name: ne
description: Nepali. Two ways to write one sound.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ne}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: '-?औ[ँं]', ending_mark: '-?', decimals_as_number: '(?!)'}
    tables:
      sign: {",": दशमलव, ".": दशमलव, "-": [माइनस, ऋणात्मक], "%": प्रतिशत}
      range: {"-": देखि}
      opening: {एक सय: [एक सय, सय]}
      variant: {शुन्य: [शून्य, शुन्य], तिन: [तीन, तिन], दस: [दस, दश], िस: [िस, ीस]}
    forms:
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell} सय {b:spell}"]}]
      and_a_half: [{match: "1", say: [डेढ], only: true}, {match: "2", say: [अढाई]}, {say: ["साढे {0:spell}"]}]
  # The eyelash ra, and the nasal mark over a vowel sign that leaves it no room.
  - {name: letters, type: replace, after: lowercase, anywhere: true, words: {ऱ: र, ौं: ौँ, ैं: ैँ, ें: ेँ, ीं: ीँ, अा: आ}}
examples:
  - same: [२१, एक्काइस]
  - same: [२३औँ, तेइसौँ]
  - same: [काठमाडौं, काठमाडौँ]

format: 2
name: el
description: Greek. Final sigma, and capitals without accents.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: el}]
    tidy: {χίλιάδες: χιλιάδες, δεκατρεις: δεκατρείς}
    parts:
      ordinal_ending: 'ος|ου|ο|οι|ων|ους|η|ης|ες|α'
      last_letters: '\p{Greek}+'
      declined_tens: 'τός|ατος'
      word_end: ''
    tables:
      sign: {",": &mark [κόμμα, τελεία], ".": *mark, "-": [μείον, πλην], "%": [τοις εκατό, τα εκατό]}
      range: {"-": [έως, με]}
      variant:
        {επτ: &seven [επτ, εφτ], εφτ: *seven, οκτ: &eight [οκτ, οχτ], οχτ: *eight, εννέα: &nine [εννέα, εννιά], εννιά: *nine,
         δεκαέξι: [δεκαέξι, δεκάξι], μία: [μία, μια], δύο: [δύο, δυο], εκατόν: [εκατόν, εκατό]}
      oblique:
        {ένα: [ενός, μιας, έναν], τρία: τριών, τέσσερα: τεσσάρων, κόσια: κοσίων, κόσιες: κοσίων, χίλια: χιλίων,
         χιλιάδες: χιλιάδων, εκατομμύρια: εκατομμυρίων}
      stressed: {ος: ός, ου: ού, ο: ό, οι: οί, ων: ών, ους: ούς, η: ή, ης: ής, ες: ές, α: ά}
    forms:
      declined:
        - {match: '(?P<stem>.+)ος', say: ["{stem}(ου|ο|οι|ων|ους|η|ης|ες|α)"]}
        - {match: '(?P<stem>.+)ός', say: ["{stem}(ού|ό|οί|ών|ούς|ή|ής|ές|ά)"]}
      # The written ending has no accent.
      ending_so:
        - {match: '(?P<tens>.*(?:τός|ατος)) (?P<units>\S+)\|(?P<b>.+)', say: ["{0:tens_and_ending:ending_so} {0:units_and_ending:ending_so}"], only: true}
        - {match: '(?P<stem>.+)ος\|(?P<b>.+)', say: ["{stem}{b}"]}
        - {match: '(?P<stem>.+)ός\|(?P<b>.+)', say: ["{stem}{b:stressed}"]}
      tens_and_ending: [{match: '(?P<tens>.+) \S+\|(?P<b>.+)', say: ['{tens}\|{b}']}]
      units_and_ending: [{match: '.+ (?P<units>\S+)', say: ["{units}"]}]
      and_a_half: [{match: "1", say: [ενάμισι, ενάμισης, μιάμιση]}, {match: "2", say: [δυόμισι]}, {say: ["{0:whole} και (μισό|μισή)"]}]
  - name: capitals
    type: rules
    before: lowercase
    tables:
      accented: {Α: Ά, Ε: Έ, Η: Ή, Ι: Ί, Ο: Ό, Υ: Ύ, Ω: Ώ, Ϊ: ΐ, Ϋ: ΰ}
    forms:
      with_an_accent: [{match: '(?P<a>.*?)(?P<vowel>{accented})(?P<b>.*)', say: ["{a}{vowel:accented}{b}", "{a}{vowel}{b:with_an_accent}"]}]
    rules:
      # Such a word does not show where its accent is.
      - name: word in capitals
        match: '\b[Α-ΩΪΫ]{2,30}\b'
        say: ["{0}", "{0:with_an_accent}"]
        written: false
        example: ΟΔΟΣ
  - name: sigma
    type: rules
    after: punctuation
    rules:
      - name: final sigma
        match: '(?<=\p{L})σ(?![\p{L}\p{M}''])'
        write: ς
        example: οδόσ -> οδός
examples:
  - same: ["3", τρία, τρεις]
  - same: [13 μέρες, δεκατρείς μέρες]
  - same: ["2000", δύο χιλιάδες]
  - same: [ο 3ος, ο τρίτος]
  - same: [ΟΔΟΣ, οδός]
  - different: [πότε, ποτέ]

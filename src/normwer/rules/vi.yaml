format: 2
name: vi
description: Vietnamese. Numbers, money and measures.
extends: shared/numbers.yaml
steps:
  - name: addresses
    tables:
      mark: {".": chấm, "@": a còng, /: gạch chéo}

  - name: numbers
    language: vi
    without: {rules: [scale]}
    forms:
      spell: [{match: '\d{1,18}', say: ["{0:spellout-cardinal}"]}]
      whole: [{say: ["{0:spell}"]}]
    tables:
      digit: {0: không, 1: một, 2: hai, 3: ba, 4: bốn, 5: năm, 6: sáu, 7: bảy, 8: tám, 9: chín}
      sign: {",": [phẩy, chấm], ".": [chấm, phẩy], "-": [âm, trừ], /: trên}
    nouns:
      scale: {nghìn: nghìn, triệu: triệu, tỷ: tỷ}
      currency: {₫: đồng, €: euro, $: đô la}
      unit: {"%": phần trăm, km: ki lô mét, m: mét}

  - name: roman numerals
    language: vi
    forms:
      rank: [{say: ["{0:spellout-cardinal}"]}]

examples:
  - same: [20%, hai mươi phần trăm]
  - different: [20%, ba mươi phần trăm]

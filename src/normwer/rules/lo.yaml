format: 2
name: lo
description: Lao. Scored by character.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: lo}]
    # CLDR has some of its words in Thai.
    tidy: {ศูนย์: ສູນ, ร้อย: ຮ້ອຍ, พัน: ພັນ, หมื่น: ໝື່ນ, แสน: ແສນ, ล้าน: ລ້ານ, ที่: ທີ}
    parts: {word_end: ''}
    tables:
      sign: {",": ຈຸດ, ".": ຈຸດ, "-": ລົບ, "%": [ເປີເຊັນ, ສ່ວນຮ້ອຍ]}
      range: {"-": ເຖິງ}
      opening: {ໜຶ່ງ ຮ້ອຍ: [ໜຶ່ງຮ້ອຍ, ຮ້ອຍ], ໜຶ່ງ ພັນ: [ໜຶ່ງພັນ, ພັນ]}
      variant: {ໜຶ່ງ: [ໜຶ່ງ, ນຶ່ງ]}
    forms:
      own_cardinal: [{match: '(?=.{5}$){thousands}', say: ["{a:spell}ພັນ{b:spell}"]}]
      other_ways: [{match: '{billions}', say: ["{a:spell}ຕື້{b:spell}"]}]
  # As `unicode` does to the text, which the library's words have not been through.
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {ໜ: ຫນ, ໝ: ຫມ}}
  - {name: vowels, type: replace, after: joiners, anywhere: true, words: {ເເ: ແ, ໍາ: ຳ}}
examples:
  - same: [໒໑, ຊາວເອັດ]
  - same: ["200", ສອງຮ້ອຍ]

format: 2
name: lo
description: Lao. Scored by character.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: lo}]
    tidy: {ร้อย: ຮ້ອຍ, พัน: ພັນ, หมื่น: ໝື່ນ, แสน: ແສນ, ล้าน: ລ້ານ, ที่: ທີ}
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": ຈຸດ, ".": ຈຸດ, "-": ລົບ}
      range: {"-": ເຖິງ}
    forms:
      percent: [{say: ["{0} (ເປີເຊັນ|ສ່ວນຮ້ອຍ)"]}]
  # As `unicode` does to the text, which the library's words have not been through.
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {ໜ: ຫນ, ໝ: ຫມ}}
examples:
  - same: [໒໑, ຊາວເອັດ]
  - same: ["200", ສອງຮ້ອຍ]

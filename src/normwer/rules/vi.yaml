format: 2
name: vi
description: Vietnamese. Tone placement, i and y, numbers in the words of each region, dates, times, money, measures and fillers.
depth: full
extends: vi/numbers.yaml
scoring:
  joins: true
  # After another syllable, one that starts with a vowel would spell a third: thú y is not thúy.
  apart: [a, à, á, ạ, ai, an, án, anh, ánh, ao, áo, ăn, âm, ân, e, em, ê, i, im, in, o, ô, ôm, ông, ơ, ơi, ơn, u, ư, y, ý, yên]
steps:
  # The Icelandic eth looks the same as a capital, and is often typed for it.
  - name: unicode
    characters: {Ð: Đ, ð: đ}

  - name: addresses
    tables:
      mark:
        {".": chấm, "@": [a còng, a móc, a vòng, at], /: [gạch chéo, xuyệt, sẹc, trên], "-": [gạch ngang, gạch nối, gạch],
         _: [gạch dưới, gạch chân], ":": hai chấm}
      label:
        {www: [w w w, vê kép vê kép vê kép, đắp liu đắp liu đắp liu, ba vê kép], com: côm, net: nét, vn: [v n, vê en, vê nờ, vi en],
         gmail: [g mail, gờ meo, gi meo], org: [o r g, o rờ gờ], edu: ê đu, gov: [g o v, gờ o vê],
         http: [h t t p, hát tê tê pê], https: [h t t p s, hát tê tê pê ét]}

  - name: brackets
    notes: [cười, tiếng cười, vỗ tay, tiếng vỗ tay, nhạc, âm nhạc, tiếng nhạc, ho, thở dài, tiếng ồn, im lặng, không rõ, không nghe rõ]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:tôi|tớ|tao|mình|bạn|mày|chúng ta)\b.*|(?:(?:vâng|dạ|ừ|không|có|đúng|rồi|được|ạ)\b[ ,]*)+'

  - name: symbols
    words:
      "%": [phần trăm]
      ₫: [đồng]
      €: [euro]
      $: [đô la, đô]
      £: [bảng, bảng anh]
      "&": [và]
      +: [cộng, dương]
      "=": [bằng]
      ×: [nhân]
      ÷: [chia]
      ±: [cộng trừ]
      °: [độ]

  # The next step moves tone marks, so they are taken off their letters until it is done.
  - name: tones apart
    type: unicode
    after: punctuation
    form: NFD

  - name: syllables
    type: rules
    after: tones apart
    in_turn: true
    parts:
      tone: '[\u0300\u0301\u0303\u0309\u0323]'
      # The marks of â ê ô, ă and ơ ư.
      shape: '[\u0302\u0306\u031b]'
      start: '(?<![\p{L}\p{M}''])'
      end: '(?![\p{L}\p{M}''])'
      # Not qu and gi, whose u and i belong to the consonant.
      onset: '{start}(?!gi)(?:ngh?|[cgknpt]h|tr|[bcdđghklmnprstvx])?'
      coda: '(?:ng|nh|ch|[cmnptiouy])'
    rules:
      # Gịa is not giạ.
      - name: tone after qu or gi
        match: '{start}(?!gi\u0323a)(?P<onset>qu|gi)(?P<tone>{tone})(?P<vowel>u\u031bo\u031b|ye\u0302|[aeiouy]{shape}?)(?={coda}?a?{end})'
        write: "{onset}{vowel}{tone}"
        example: qúy gía -> quý giá
      - name: tone of an open syllable
        match: '(?P<first>{onset}(?:o(?=[ae])|u(?=[ay])|u\u031b(?=a)|i(?=a)))(?P<second>[aey])(?P<tone>{tone}){end}'
        write: "{first}{tone}{second}"
        example: hoà thuỷ -> hòa thủy
      - name: tone of a closed syllable
        match: |-
          (?x) (?P<first>{onset} (?:[iouy]|u\u031b|uy)) (?P<tone>{tone})
          (?P<second> y? [aeo]{shape} | (?<=o.)[ae](?=\p{L}) | (?<=u.)y(?=\p{L}) ) (?={coda}?{end})
        write: "{first}{second}{tone}"
        example: hòan tòan -> hoàn toàn
      # After a vowel the two differ, as in tai and tay.
      - name: y after a consonant
        match: '(?<={start}(?:[hklmstv]|th))y(?={tone}?{end})'
        write: i
        example: kỹ sư Mỹ -> kĩ sư mĩ
      - name: i after qu
        match: '(?<={start}qu)i(?={tone}?(?:t|nh)?{end})'
        write: y
        example: quí -> quý

  - name: tones joined
    type: unicode
    after: syllables
    form: NFC

  # Not à, ừ or ơ, which ask, agree and exclaim.
  - name: fillers
    after: tones joined
    token: ờ
    words: [ờ, ờm, ừm, ưm, ừmm, hừm, uh, uhm, umm, hm, hmm, mmm]
    unless: [ỡm ờ, ậm ờ, ầu ờ]

  - name: abbreviations
    after: fillers
    files: [vi/abbreviations.tsv]

  - name: spellings
    type: replace
    after: abbreviations
    files: [vi/spellings.tsv]

  # A unit's name is written closed or by syllable, and in its French or its English spelling.
  - name: names of units
    type: rules
    after: spellings
    tables:
      prefix:
        {ki lô: ki lô, kí lô: ki lô, kilo: ki lô, kilô: ki lô, kílô: ki lô, mi li: mi li, mili: mi li, milli: mi li,
         xăng ti: xăng ti, xen ti: xăng ti, xenti: xăng ti, centi: xăng ti, cen ti: xăng ti, xăngti: xăng ti,
         đề xi: đề xi, đê xi: đề xi, deci: đề xi, đềxi: đề xi, mi crô: mi crô, mi cờ rô: mi crô, muy crô: mi crô,
         micro: mi crô, micrô: mi crô, na nô: na nô, nano: na nô, nanô: na nô, mê ga: mê ga, mega: mê ga, mêga: mê ga,
         gi ga: gi ga, ghi ga: gi ga, giga: gi ga, tê ra: tê ra, tera: tê ra, pê ta: pê ta, peta: pê ta}
      base:
        {mét: mét, met: mét, meter: mét, gam: gam, gram: gam, lít: lít, lit: lít, giây: giây, héc: héc, hẹc: héc,
         hertz: héc, vôn: vôn, volt: vôn, oát: oát, watt: oát, am pe: am pe, ampe: am pe, bai: bai, byte: bai, bít: bít,
         bit: bít, ôm: ôm, ohm: ôm, calo: ca lo, pixel: pixel, pascal: pascal, jun: jun, mol: mol, ben: ben, bel: ben}
    rules:
      - name: unit with a prefix
        match: '(?<!\S)(?P<prefix>{prefix}) ?(?P<base>{base})(?!\S)'
        write: "{prefix:prefix} {base:base}"
        example: kilomet -> ki lô mét

  # The words of north and south. Where a word has another meaning too, it changes only within a number.
  - name: number words
    type: rules
    after: names of units
    tables:
      digit: [một, hai, ba, bốn, tư, năm, lăm, nhăm, sáu, bảy, bẩy, tám, chín, mười]
      place: [trăm, nghìn, ngàn, triệu, tỉ, không]
      tens: [mười, mươi, hăm, băm, linh, lẻ, hai, ba, bốn, năm, sáu, bảy, bẩy, tám, chín]
      other_word: {tư: bốn, bốn: tư, mốt: một, một: mốt}
    rules:
      - {name: thousand, words: [ngàn], write: nghìn, example: hai ngàn -> hai nghìn}
      - name: seven
        words: [bẩy]
        not_preceded_by: ["đòn ", "lẩy "]
        write: bảy
        example: thứ bẩy -> thứ bảy
      - name: no tens
        words: [lẻ]
        preceded_by: ["{place} "]
        followed_by: [" {digit}"]
        write: linh
        example: một trăm lẻ hai -> một trăm linh hai
      - name: five after tens
        words: [nhăm]
        preceded_by: ["{tens} "]
        not_followed_by: [" nhe", " nhăm"]
        write: lăm
        example: hai mươi nhăm -> hai mươi lăm
      - name: early day
        words: [mùng]
        followed_by: [" {digit}"]
        write: mồng
        example: mùng 2 -> mồng hai
      - name: one or four after tens
        words: ["{other_word}"]
        preceded_by: ["mươi "]
        say: ["{0}", "{0:other_word}"]
        written: false
        example: hai mươi bốn -> hai mươi bốn

  - name: roman numerals
    after: number words
    language: vi
    tables:
      numbered: [thứ, khóa, quý, chương, phần, tập, kì, đại hội, thế chiến, hạng, loại, cấp, độ]
    rules:
      - name: century
        entity: date
        preceded_by: ["thế kỉ ", "thế kỉ thứ "]
        match: '(?:{numeral}|[ivx])(?!\S)'
        say: ["{0:roman:spellout-cardinal}", "{0:roman:rank}"]
        example: thế kỷ XXI -> thế kỉ hai mươi mốt
      - name: numbered
        preceded_by: ["{numbered} "]
        match: '(?:i|vi|xi)(?!\S)'
        say: ["{0}", "{0:roman:rank}"]
        written: false
        example: quý I -> quý i
      - {name: syllable, words: [vi, xi], say: [], example: vi phạm -> vi phạm}
    forms:
      rank: [{say: ["{0:spellout-cardinal}", "{0:cardinal}"]}, {match: "1", say: [nhất]}, {match: "2", say: [nhì]}, {match: "4", say: [tư]}]

examples:
  - {text: "Ngày 2/9, ờ, giá là 1,5 triệu đồng.", becomes: ngày hai tháng chín giá là một phẩy năm triệu đồng}
  - {text: "Quà của già Thuỷ là gì?", becomes: quà của già thủy là gì}
  - same: [văn hoá, văn hóa]
  - same: [bác sỹ, bác sĩ]
  - same: ["105", một trăm lẻ năm, một trăm linh năm]
  - same: ["1.500.000", một triệu rưỡi]
  - same: ["14:30", hai giờ rưỡi chiều]
  - same: [TP.HCM, thành phố Hồ Chí Minh]
  - different: [hóa, hòa]
  - different: [thúy, thúi]
  - different: [thú y, thúy]
  - different: [tay, tai]
  - different: ["25", hai mươi năm]
  - different: ["1.002", một nghìn hai]
  - different: [14h, 2h]
  - different: [vi phạm, sáu phạm]

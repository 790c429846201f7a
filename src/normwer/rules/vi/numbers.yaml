# Vietnamese numbers, dates, times, money and measures. The profile is ../vi.yaml.
# It respells ngàn, lẻ, nhăm, bẩy and the closed names of units, so each is given here in one spelling.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: vi
    tidy: {lẻ: linh}
    parts:
      # A number with its scale: 1,5 triệu, 2 nghìn tỷ, 10k, and 2tr5 for two and a half million.
      with_scale: |-
        (?x) \d{1,3} (?:tr|t[ỷỉ]?|k) \d{1,3} {end}
           | {decimal} (?: [ ]?(?i:{scale}){end} (?:[ ](?i:t[ỷỉ]){end})? | [kK]{end} )
      quantity: '(?>{with_scale}|{amount})'
      currency_before: '{start}(?P<c>(?i:{currency}))(?<!\b[đĐ])[ ]?'
      currency_after: '[ ]?(?P<c>(?i:{currency})){end}'
      # A capital letter alone is more often a name, as in 5G. In lower case, a and ma are words.
      unit_after: '[ ]?(?![GHMSTP]\b|m?a\b)(?P<u>(?i:{unit})){end}'
      minute_mark: '(?:ph?|'')'
      half_day: '(?i:[ap]\.?m\b\.?)'
      late_word: '(?i:trưa|chiều|tối|đêm|khuya)\b'
      day_and_month: '{day}[./-]{month_number}(?![./-]?\d+[./]|[.,]?\d|/\d)'
      rated: '[\p{L}\d%\p{Sc}²³]'
      range_start: '(?<![\d-])\d{1,9}(?:[%°đ]|[hg]\d\d|\p{Ll}{1,2})?'
      range_end: '[1-9]\d{0,8}(?!-?\d)|0\d[h:/]|0(?!\d)'
    rules:
      - name: telephone number
        kind: number
        entity: code
        match: '(?:(?<=\+)84[ .-]?|\b0)[1-9](?:[ .-]?\d){8,9}(?!\d)'
        say: ["{0:each.digit}"]
        code: .+
        example: 0912.345.678 -> không chín một hai ba bốn năm sáu bảy tám
      - name: day and month
        kind: date
        entity: date
        match: '{day_and_month}(?!-\d{4})'
        preceded_by: ["{day_word} "]
        say: ["{0:date}", "{0:series}", "{0:days}"]
        example: ngày 2/9 -> ngày hai tháng chín
      - name: month and year
        kind: date
        entity: date
        match: '(?P<m>{month_number})(?:[./-]|,? (?=[12]))(?P<y>\d{4})(?!\d)'
        preceded_by: ["tháng "]
        say: ["{m:month} (năm|) {y:amount}"]
        example: tháng 4/1975 -> tháng tư năm một nghìn chín trăm bảy mươi lăm
      - name: quarter and year
        kind: date
        entity: date
        match: '(?P<n>[1-4]|I{1,3}|IV)[/-](?P<y>\d{4})(?!\d)'
        preceded_by: ["quý ", "quí "]
        say: ["{n:quarter:rank} (năm|) {y:amount}"]
        example: quý II/2000 -> quý hai năm hai nghìn
      - name: month
        kind: number
        entity: date
        match: '{month_number}(?![.,/]?\d)\b'
        preceded_by: ["tháng "]
        say: ["{0:month}"]
        code: "{digits}"
        example: tháng 4 -> tháng tư
      - name: ordinal
        kind: number
        entity: number
        match: '0?[124](?![.,/]?\d)\b'
        preceded_by: ["{rank_word} "]
        say: ["{0:unpadded:rank}"]
        code: "{digits}"
        example: thứ 1 -> thứ nhất
      - name: day of the month
        kind: number
        entity: date
        match: '(?:0?[1-9]|10)(?![.,/]?\d)\b'
        preceded_by: ["ngày "]
        say: ["{0:day}"]
        code: "{digits}"
        example: ngày 02 -> ngày hai
      - name: time
        entity: time
        match: |-
          (?x) (?P<time> {hour} : {minute} (?::{minute})? (?!:?\d) (?: [ ]?(?:h|giờ|phút){end} )?
                       | {hour} (?: [hHg] | [ ]h[ ]? ) {minute} (?: {minute_mark} (?:{minute}s?)? | [ ]phút )? {end}
                       | {hour} (?: [ ]?h{end} | (?:\.{minute})? (?=[ ]?{half_day}) ) )
          (?: [ ]? (?P<half>{half_day}) | (?=[ ](?P<late>{late_word})) )?
        say:
          - "{time:clock} {half:half_day}"
          # 14h is two o'clock only with a word for the afternoon.
          - when: {half: "", late: ""}
            say: ["{time:on_the_dial:clock} {time:late_part}", "{time:hours}"]
          - when: {late: .+}
            say: ["{time:on_the_dial:clock}"]
          - when: {time: '[\d:]+'}
            say: ["{time:series} {half:half_day}"]
        example: 9h30 -> chín giờ ba mươi phút
      - name: minutes and seconds
        kind: time
        entity: measure
        match: '(?P<m>\d{1,3})ph?(?P<s>\d\d?)s?{end}'
        say: ["{m:plain} phút {s:seconds}"]
        example: 4p30s -> bốn phút ba mươi giây
      - name: half past
        kind: number
        entity: number
        match: '30(?P<word> phút)?(?![.,]?\d)\b'
        preceded_by: ["{digits} giờ ", "{digits} tiếng "]
        not_followed_by: [" giây"]
        say: ["ba mươi{word}", rưỡi]
        example: 2 giờ 30 phút -> hai giờ ba mươi phút
      - name: length with its remainder
        kind: measure
        entity: measure
        match: '(?P<n>\d{1,3})(?P<u>m|km|kg)(?P<rest>\d\d|[14-9]|(?<=kg)\d){end}'
        say: ["{n:plain} {u:unit} {rest:digits}", "{n:plain} {u:unit} {rest:tenths}"]
        example: 1m75 -> một mét bảy năm
      - name: money
        entity: amount
        match: '{currency_before}(?P<n>{quantity})|(?P<n>{quantity}){currency_after}'
        say:
          - "{n:quantity} {c:currency}"
          - when: {n: '{integer}[.,]\d\d?', "n:cents": "{digits}"}
            say: ["{n:units:sum} {c:currency} {n:cents:and_cents} ({c:cent}|)"]
          - when: {n: "{no_units}"}
            say: ["{n:cents:sum} {c:cent}"]
          - when: {n: '[1-9]\d*[.,]50?'}
            say: ["{n:units:sum} {c:currency} rưỡi"]
        example: 50.000đ -> năm mươi nghìn đồng
      - name: measure
        entity: measure
        match: '(?P<n>{quantity}){unit_after}'
        say:
          - "{n:quantity} {u:unit}"
          - "{n:quantity} {u:code}"
          - when: {n: '[1-9]\d*[.,]\d', u: '\p{L}+'}
            say: ["{n:units:sum} {u:unit} {n:first_decimal:tenths}"]
        example: 5 kg -> năm ki lô gam
      - name: scale
        kind: number
        entity: number
        match: "{with_scale}"
        say: ["{0:quantity}"]
        example: 2tr5 -> hai triệu năm trăm nghìn
      - name: per
        entity: measure
        match: ' ?/ ?(?:(?P<u>(?i:{unit}))|(?P<word>(?i:{per_word}))){end}'
        preceded_by: ["{rated}"]
        say: ["(trên|một|mỗi|) {u:unit}{word}", "(trên|) {u:code}{word}"]
        example: 9 km/h -> chín ki lô mét trên giờ
      - name: range with a tilde
        kind: range
        entity: number
        match: '(?<=\d%?) ?~ ?(?=\d)'
        say: [đến, tới]
        example: 3~5 -> ba đến năm
      - name: times
        entity: number
        match: '(?<=\d ?\p{L}{1,3} )x(?= \d)'
        say: [nhân, x]
        example: 2 m x 3 m -> hai mét nhân ba mét
    forms:
      # Without mươi, 23 is hai ba. Năm is never the 5 of 25: hai mươi năm is twenty years.
      below_100:
        - {match: '\d', say: ["{0:digit}"]}
        - {match: "10", say: [mười]}
        - {match: '1(?P<u>[1-9])', say: ["mười {u:after_ten}"]}
        - {match: '(?P<t>[2-9])0', say: ["{t:digit} (mươi|chục)"]}
        - {match: '(?P<t>[2-9])(?P<u>[1-9])', say: ["{t:digit} (mươi |){u:after_tens}"]}
      below_1000:
        - {match: '\d\d?', say: ["{0:below_100}"]}
        - {match: '(?P<h>\d)00', say: ["{h:digit} trăm"], only: true}
        - {match: '(?P<h>\d)0(?P<u>\d)', say: ["{h:digit} trăm linh {u:after_zero}"], only: true}
        - {match: '(?P<h>\d)(?P<n>\d\d)', say: ["{h:digit} trăm {n:below_100}"]}
      spell:
        - {match: '\d{1,3}', say: ["{0:below_1000}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{3})', say: ["{n:below_1000} nghìn {rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{6})', say: ["{n:below_1000} triệu {rest:remainder}"]}
        - {match: '(?P<n>\d{1,12})(?P<rest>\d{9})', say: ["{n:spell} tỷ {rest:remainder}"]}
      # The groups of three after the first. The last needs its linh: một nghìn hai is 1200.
      remainder:
        - {match: "0+", say: [""], only: true}
        - {match: '000(?P<rest>\d+)', say: ["{rest:remainder}"], only: true}
        - {match: '00(?P<u>\d)', say: ["(không trăm |)linh {u:after_zero}"], only: true}
        - {match: '0(?P<n>\d\d)', say: ["(không trăm ||linh ){n:below_100}"], only: true}
        - {match: '\d{3}', say: ["{0:below_1000}"]}
        - {match: '(?P<n>\d{3})(?P<rest>\d{3})', say: ["{n:inner_group} nghìn {rest:remainder}"]}
        - {match: '(?P<n>\d{3})(?P<rest>\d{6})', say: ["{n:inner_group} triệu {rest:remainder}"]}
      inner_group: [{say: ["{0:remainder}"]}, {match: '00(?P<u>\d)', say: ["{u:digit}"]}]
      whole:
        # A long number has more readings than are kept, so the usual ones go first.
        - {match: '\d{7,18}', say: ["{0:spellout-cardinal}"]}
        - {match: '\d{7,15}', say: ["{0:cardinal}"]}
        - {say: ["{0:spell}", "{0:clipped}"]}
        - {match: '1\d0+', say: ["{0:spell:without_one}", "{0:clipped:without_one}"]}
        - {match: "10", say: [một chục]}
        - {match: '(?P<t>[23])(?P<u>[1-9])', say: ["{t:contracted_tens} {u:after_tens}"]}
        - {match: '(?P<n>[1-9]\d?)0000', say: ["{n:spell} vạn"]}
      # The last place goes unsaid: 120 is một trăm hai, and 1500 một nghìn rưỡi.
      clipped:
        - {match: '(?P<n>\d*[1-9])(?P<d>[1-9])0', say: ["{n:hundreds:spell} {d:tenths}"]}
        - {match: '(?P<n>\d{1,3})(?P<d>[1-9])00', say: ["{n:spell} nghìn {d:tenths}"]}
        - {match: '(?P<n>\d{1,3})(?P<d>[1-9])00000', say: ["{n:spell} triệu {d:tenths}"]}
        - {match: '(?P<n>\d{1,3})(?P<d>[1-9])00000000', say: ["{n:spell} tỷ {d:tenths}"]}
        - {match: '(?P<h>[1-9])50(?P<zeros>(?:000){1,3})', say: ["{h:digit} trăm rưỡi {zeros:scale_of_zeros}"]}
      hundreds: [{say: ["{0}00"]}]
      without_one: [{match: 'một (?P<rest>.+)', say: ["{rest}"]}]
      # As years are said: một chín bảy lăm.
      digits:
        - {match: '(?P<a>[12])(?P<b>\d)(?P<n>\d\d)', say: ["{0:each.digit}", "{a:digit} {b:digit} {n:year_end}"]}
      year_end: [{match: '0(?P<u>[1-9])', say: ["(không|linh) {u:after_zero}"]}, {match: '[1-9]\d', say: ["{0:spell}"]}]
      # Either mark may stand for thousands, or for decimals.
      amount:
        - {match: '0[1-9]', say: ["{0:plain}", "{0:digits}"], only: true}
        - {match: '(?P<n>[1-9]\d{0,2})[.,]000', say: ["{0:bare:whole}", "{n:spell} (phẩy|chấm) không không không"], only: true}
        - {match: '(?P<n>[1-9]\d{0,2})\.(?P<d>\d{3})', say: ["{0:bare:whole}", "{n:spell} (phẩy|chấm) {d:digits}"], only: true}
        - {match: '(?P<n>[1-9]\d{0,2}),(?P<d>\d{3})', say: ["{n:spell} (phẩy|chấm) {d:decimals}", "{0:bare:whole}"], only: true}
        - {match: '0[.,]5', say: ["không (phẩy|chấm) năm", "(một|) nửa"], only: true}
      decimals: [{say: ["{0:each.digit}"]}, {match: '(?P<first>\d*)(?P<last>[145])', say: ["{first:each.digit} {last:after_tens}"]}]
      inflected: [{say: ["{0}"], only: true}]
      quantity:
        - {match: '(?P<n>\d+)(?P<s>\p{L}+)(?P<d>\d+)', say: ["{0:in_full:whole}", "{n:plain} {s:short_scale} {d:digits}"], only: true}
        - {match: '(?P<n>.*\d)[kK]', say: ["{n:amount} (nghìn|k|ca)", "{0:in_full:whole}"], only: true}
        - {match: '(?P<n>.*\d) ?(?P<s>\p{L}+)(?P<more> \p{L}+)?', say: ["{n:amount} {s:scale}{more}", "{0:in_full:whole}{more}"], only: true}
        - {say: ["{0:amount}"]}
      # The digits of 1,5 triệu and of 1tr5.
      in_full:
        - {match: '(?P<n>[1-9]\d{0,2})[.,](?P<d>\d{1,3}) ?(?P<s>\p{L}+)(?: .+)?', say: ["{n}{d:three_places}{s:zeros_after}"]}
        - {match: '(?P<n>[1-9]\d{0,2})(?P<s>\p{L}+)(?P<d>\d+)', say: ["{n}{d:three_places}{s:zeros_after}"]}
        - {match: '(?P<n>[1-9]\d{0,2}) ?(?P<s>\p{L}+)', say: ["{n}000{s:zeros_after}"]}
      three_places: [{match: '\d{3}', say: ["{0}"]}, {match: '\d\d', say: ["{0}0"]}, {match: '\d', say: ["{0}00"]}]
      first_decimal: [{match: '.+(?P<d>\d)', say: ["{d}"]}]
      padded: [{say: ["{0:plain}"]}, {match: '0(?P<u>[1-9])', say: ["(không|linh) {u:digit}"]}]
      seconds: [{match: "0+", say: [""]}, {say: ["{0:padded} (giây|)"]}, {match: "30", say: [rưỡi]}]
      rank: [{say: ["{0:ordinal_word}", "{0:whole}"]}]
      quarter: [{match: '\d', say: ["{0}"], only: true}, {say: ["{0:roman}"]}]
      fraction:
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount} (và|) {f:fraction}"]}
        - {match: '(?P<n>\d+) 1/2', say: ["{n:amount} rưỡi"]}
        # Few fractions have a zero in front, or so large a numerator.
        - {match: '(?:0\d|1[3-9]|2\d|3[01])/\d\d?|\d\d?/0\d', say: ["{0:date}"]}
        - {match: '(?P<a>\d+)/(?P<b>.+)', say: ["{a:unpadded:whole} (phần|trên|chia) {b:bare:denominator}"]}
        - {match: "1/2", say: ["(một|) nửa"]}
      denominator: [{match: "4", say: [tư]}, {say: ["{0:whole}"]}]
      day: [{say: ["{0:unpadded:whole}"]}, {match: '0?\d|10', say: ["mồng {0:plain}", "{0:each.digit}"]}]
      days: [{match: '(?P<a>\d+)-(?P<b>\d+)', say: ["{a:day} (đến|tới) {b:day}"]}]
      month: [{match: "0?4", say: [tư]}, {say: ["{0:plain}", "{0:unpadded:lunar_month}"]}, {match: '0\d', say: ["{0:each.digit}"]}]
      of_year: [{say: ["(năm|) {0:amount}"]}]
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["(|ngày) {d:day} tháng {m:month} {y:of_year}"]
        - {match: '(?P<m>{month_number})/(?P<y>[12]\d{3})', say: ["(tháng|) {m:month} năm {y:amount}"]}
      clock:
        - {match: '(?P<h>\d+)(?:\D+00){0,2}\D*', say: ["{h:padded} giờ (|đúng|không phút|không không)"]}
        - match: '(?P<h>\d+)\D+(?P<m>(?!00)\d\d)(?:\D+00)?\D*'
          say: ["{h:padded} giờ {m:padded} (phút|)", "{h:unpadded:next_hour:plain} (giờ|) kém {m:minutes_left:spell} (phút|)"]
        - {match: '(?P<h>\d+)\D+30(?:\D+00)?\D*', say: ["{h:plain} (giờ|) rưỡi"]}
        - {match: '12\D+(?P<m>\d\d)\D*', say: ["một (giờ|) kém {m:minutes_left:spell} (phút|)"]}
        - {match: '(?P<h>\d+)\D+00\D+(?P<s>(?!00)\d\d)\D*', say: ["{h:padded} giờ {s:padded} giây"]}
        - {match: '(?P<h>\d+)\D+(?P<m>\d\d)\D+(?P<s>\d\d)\D*', say: ["{h:padded} giờ {m:padded} phút {s:padded} (giây|)"]}
      on_the_dial: [{match: '(?P<h>\d+)(?P<rest>\D.*)?', say: ["{h:hour_of_12}{rest}"]}]
      late_part:
        - {match: '1[3-8](?:\D.*)?', say: [chiều]}
        - {match: '(?:1[89]|2[0-3])(?:\D.*)?', say: [tối]}
        - {match: '(?:2[2-4]|0?0)(?:\D.*)?', say: [đêm]}
      # A length of time.
      hours:
        - {match: '(?P<h>\d+) ?h', say: ["{h:plain} (tiếng|h)"]}
        - {match: '(?P<h>\d+)h(?P<m>\d\d)\D*', say: ["{h:plain} tiếng {m:plain} (phút|)"]}
        - {match: '(?P<h>\d+)h30\D*', say: ["{h:plain} tiếng rưỡi"]}
      half_day: [{match: '(?i)a.*', say: [sáng, am]}, {match: '(?i)p.*', say: [chiều, tối, trưa, đêm, pm]}]
      cent: [{match: '(?i)£|gbp', say: [xu, pence], only: true}, {say: [xu, cent, xen]}]
      and: [{say: [và]}]
      between:
        - {match: "-", say: [đến, tới, trừ]}
        - {match: ":", say: [trên, chia]}
        - {match: "[x×]", say: [nhân, x]}
    tables:
      digit: {0: không, 1: một, 2: hai, 3: ba, 4: bốn, 5: năm, 6: sáu, 7: bảy, 8: tám, 9: chín}
      after_ten: {1: một, 2: hai, 3: ba, 4: [bốn, tư], 5: lăm, 6: sáu, 7: bảy, 8: tám, 9: chín}
      after_tens: {1: [mốt, một], 2: hai, 3: ba, 4: [tư, bốn], 5: lăm, 6: sáu, 7: bảy, 8: tám, 9: chín}
      after_zero: {1: một, 2: hai, 3: ba, 4: [bốn, tư], 5: [năm, lăm], 6: sáu, 7: bảy, 8: tám, 9: chín}
      tenths: {1: mốt, 2: hai, 3: ba, 4: [tư, bốn], 5: [rưỡi, năm], 6: sáu, 7: bảy, 8: tám, 9: chín}
      contracted_tens: {2: hăm, 3: băm}
      ordinal_word: {1: nhất, 2: [hai, nhì], 4: tư}
      lunar_month: {1: giêng, 12: chạp}
      sign: {",": [phẩy, chấm], ".": [phẩy, chấm], "-": [âm, trừ], /: [trên, xuyệt, gạch chéo]}
      short_scale: {k: nghìn, tr: triệu, t: tỷ, tỷ: tỷ, tỉ: tỷ}
      # After the three places that follow a scale's word.
      zeros_after: {k: "", nghìn: "", ngàn: "", tr: "000", triệu: "000", t: "000000", tỷ: "000000", tỉ: "000000"}
      scale_of_zeros: {"000": nghìn, "000000": triệu, "000000000": tỷ}
      day_word: [ngày, hôm, sáng, trưa, chiều, tối, đêm, mồng, mùng, lễ, dịp]
      rank_word: [thứ, hạng, giải]
      per_word:
        [giây, phút, giờ, ngày, đêm, tuần, tháng, quý, năm, người, lần, lượt, chiếc, cái, căn, con, hộ, vé, suất, lít,
         tấn, tạ, lượng, chỉ, thùng, hộp, gói, mét, cổ phiếu, ounce]
    nouns:
      scale: {nghìn: nghìn, ngàn: nghìn, vạn: vạn, triệu: triệu, tr: triệu, tỷ: tỷ, tỉ: tỷ}
      currency:
        {₫: [đồng, việt nam đồng], đ: đồng, vnd: [đồng, việt nam đồng, vnd], vnđ: [đồng, việt nam đồng],
         $: [đô la, đô, đô la mỹ, đô mỹ], us$: [đô la mỹ, đô la, đô], usd: [đô la, đô la mỹ, đô, đô mỹ, usd, u ét đê],
         €: [euro], eur: [euro], £: [bảng, bảng anh], gbp: [bảng anh, bảng],
         ¥: [yên, yên nhật, nhân dân tệ, tệ], jpy: [yên, yên nhật], cny: [nhân dân tệ, tệ], ndt: [nhân dân tệ, tệ],
         ₩: [won, won hàn quốc, uôn], krw: [won, won hàn quốc, uôn], ฿: [baht, bạt], thb: [baht, bạt], ₽: rúp, rub: rúp,
         ₹: [rupee, ru pi], inr: [rupee, ru pi], ₭: kíp, ៛: riel, ₱: peso, ¢: [xu, cent], ₿: bitcoin,
         aud: [đô la úc, đô úc], cad: [đô la canada, đô canada], sgd: [đô la singapore, đô sing],
         hkd: [đô la hồng kông, đô hồng kông], hk$: [đô la hồng kông, đô hồng kông], twd: [đài tệ, đô la đài loan],
         chf: [franc thụy sĩ, franc], myr: ringgit, rm: ringgit, idr: rupiah}
      unit:
        {"%": phần trăm, ‰: phần nghìn, °: độ, º: độ, °C: [độ c, độ xê, độ], ºC: [độ c, độ xê, độ], ° C: [độ c, độ xê, độ],
         °F: [độ f, độ ép], ºF: [độ f, độ ép], °K: [độ k, độ ca],
         nm: na nô mét, μm: mi crô mét, mm: [mi li mét, mi li, li], cm: [xăng ti mét, xăng ti, phân], dm: đề xi mét,
         m: mét, km: [ki lô mét, cây số, cây], ft: [feet, foot, phít],
         mm²: mi li mét vuông, mm2: mi li mét vuông, cm²: xăng ti mét vuông, cm2: xăng ti mét vuông,
         dm²: đề xi mét vuông, dm2: đề xi mét vuông, m²: mét vuông, m2: [mét vuông, mét hai],
         km²: [ki lô mét vuông, cây số vuông], km2: [ki lô mét vuông, cây số vuông], ha: héc ta,
         mm³: mi li mét khối, mm3: mi li mét khối, cm³: [xăng ti mét khối, phân khối], cm3: [xăng ti mét khối, phân khối],
         dm³: đề xi mét khối, dm3: đề xi mét khối, m³: [mét khối, khối], m3: [mét khối, khối, mét ba],
         km³: ki lô mét khối, km3: ki lô mét khối, cc: [phân khối, xê xê, xi xi],
         ml: [mi li lít, mi li], cl: xăng ti lít, dl: đề xi lít, l: lít,
         μg: mi crô gam, mcg: mi crô gam, mg: mi li gam, g: [gam, giờ], gr: gam, kg: [ki lô gam, ki lô, ký, cân, ki lô gờ ram],
         t: [tấn, tỷ, tuổi], lb: [pound, pao], lbs: [pound, pao], oz: [ounce, ao xơ],
         ns: na nô giây, μs: mi crô giây, ms: mi li giây, s: giây, p: phút, ph: phút, min: phút, h: [giờ, tiếng],
         kmh: [ki lô mét trên giờ, ki lô mét một giờ, ki lô mét giờ], mph: [dặm trên giờ, dặm một giờ, dặm mỗi giờ],
         rpm: [vòng trên phút, vòng một phút, vòng mỗi phút], fps: [khung hình trên giây, khung hình mỗi giây],
         Hz: héc, kHz: ki lô héc, MHz: mê ga héc, GHz: gi ga héc, mV: mi li vôn, V: vôn, kV: ki lô vôn,
         mA: mi li am pe, A: [a, am pe], mAh: mi li am pe giờ, Ah: am pe giờ, Ω: ôm, kΩ: ki lô ôm, MΩ: mê ga ôm,
         W: oát, kW: ki lô oát, MW: mê ga oát, mW: mi li oát, GW: gi ga oát, Wh: oát giờ, kWh: [ki lô oát giờ, số điện],
         MWh: mê ga oát giờ, hp: mã lực, J: jun, kJ: ki lô jun, cal: ca lo, kcal: [ki lô ca lo, ca lo],
         Pa: pascal, kPa: ki lô pascal, hPa: héc tô pascal, MPa: mê ga pascal, atm: [atm, át mốt phe],
         mmHg: mi li mét thủy ngân, mmol: mi li mol, dB: đề xi ben, ppm: phần triệu, px: [pixel, điểm ảnh],
         MP: [mê ga pixel, chấm], kB: ki lô bai, MB: [mê ga bai, mê ga, mê], GB: [gi ga bai, gi ga, ghi, gi],
         TB: [tê ra bai, tê ra], PB: pê ta bai, Mb: [mê ga bít, mê ga bai], Gb: [gi ga bít, gi ga bai],
         bps: bít trên giây, kbps: [ki lô bít trên giây, ki lô bít mỗi giây], Mbps: [mê ga bít trên giây, mê ga bít mỗi giây],
         Gbps: [gi ga bít trên giây, gi ga bít mỗi giây]}
    entity_words:
      - {name: days and months, before: [number, date], match: '\d\d?(?:\D.*)?', entity: date,
         words: [ngày, mồng, tháng]}
      - {name: years, before: [number, date], match: '\d{3,4}', entity: date, words: [năm]}
      - {name: hours, after: [number, time], match: '{hour}(?:\D.*)?', entity: time, words: [giờ]}
      - {name: minutes, after: time, entity: time, words: [phút]}

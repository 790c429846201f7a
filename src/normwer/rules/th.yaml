format: 2
name: th
description: Thai, with numbers in either set of digits. Scored by character; words by PyThaiNLP.
depth: full
extends: unspaced/base.yaml

scoring:
  segmenter: pythainlp

steps:
  - name: unicode
    characters: {๐: 0, ๑: 1, ๒: 2, ๓: 3, ๔: 4, ๕: 5, ๖: 6, ๗: 7, ๘: 8, ๙: 9}

  - name: addresses
    tables:
      mark:
        {".": [ดอท, จุด, ด็อท, ดอต], "@": [แอท, แอต, แอด], /: [สแลช, ทับ], "-": [ขีด, ขีดกลาง, แดช], _: [ขีดล่าง, อันเดอร์สกอร์], ":": โคลอน}
      label:
        {www: [ดับเบิลยูดับเบิลยูดับเบิลยู, ดับเบิ้ลยูดับเบิ้ลยูดับเบิ้ลยู, ดับบลิวดับบลิวดับบลิว, เวิลด์ไวด์เว็บ], com: คอม, net: [เน็ต, เน็ท],
         org: [โออาร์จี, ออร์ก], co: [ซีโอ, โค], th: [ทีเอช, ทีเฮช], ac: เอซี, go: [จีโอ, โก], or: โออาร์, in: [ไอเอ็น, อิน],
         http: เอชทีทีพี, https: เอชทีทีพีเอส, gmail: [จีเมล, จีเมล์], hotmail: [ฮอตเมล, ฮอทเมล], yahoo: ยาฮู, google: [กูเกิล, กูเกิ้ล],
         facebook: [เฟซบุ๊ก, เฟสบุ๊ค], youtube: [ยูทูบ, ยูทูป]}

  - name: brackets
    notes: [หัวเราะ, เสียงหัวเราะ, ปรบมือ, เสียงปรบมือ, เพลง, ดนตรี]

  # Keystrokes that look the same on screen, and the silent mark of a shortened name.
  - name: typing
    type: rules
    after: joining
    rules:
      - name: sara am
        match: '\u0e4d([\u0e48-\u0e4b]?)\u0e32'
        write: '{1}ำ'
        example: "ประจ\u0e4d\u0e32 -> ป ร ะ จ ำ"
      # ฯลฯ is a word, "and so on".
      - name: paiyannoi
        words: [ฯ]
        not_preceded_by: [ฯล]
        not_followed_by: [ลฯ]
        write: ""
        example: กรุงเทพฯ -> ก รุ ง เ ท พ
      - name: sara ae
        words: [เเ]
        write: แ
        example: เเมว -> แ ม ว
      - name: tone before vowel
        match: '([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e37])'
        write: '{2}{1}'
        example: "ท\u0e48\u0e35 -> ที่"
      - name: tone after sara am
        match: 'ำ([\u0e48-\u0e4b])'
        write: '{1}ำ'
        example: "นำ\u0e49 -> น้ ำ"
      - name: doubled mark
        match: '([\u0e31\u0e34-\u0e3a\u0e47-\u0e4c])\1+'
        write: '{1}'
        example: "ด\u0e35\u0e35 -> ดี"

  - name: numbers
    type: rules
    before: punctuation
    language: th
    context: touching
    parts:
      number: '(?>(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+)(?:\.[0-9]+)?)'
      hour: '2[0-4]|[01]?[0-9]'
      minute: '[0-5][0-9]'
      o_clock: 'น\.|นาฬิกา'
      # น. may lack its dot, unless a word goes on from it.
      clock_word: '{o_clock}|น(?!\p{Thai})'
      until: '[-~]|ถึง|จนถึง'
      dotted_time: '{hour}\.{minute}(?![0-9])'
      # In 9.00-17.00 น. the one word for the clock serves both times.
      later_time: '{until}{hour}[.:]{minute}{clock_word}'
      earlier_time: '{hour}[.:]{minute}{o_clock}{until}'
      range_start: '[0-9]|[0-9]{o_clock}|[0-9]น|โมง(?:เช้า|เย็น)?|ทุ่ม'
      repeated: '(?P<before>\p{Thai}{2,12})'
    rules:
      - name: time
        entity: time
        match: '(?P<clock>{hour}:{minute})(?![0-9])(?:{clock_word})?'
        say: "{clock:clock}"
        example: 9:00 น. -> เ ก้ า น า ฬิ ก า
      - name: time with a dot
        kind: time
        entity: time
        match: '(?P<clock>{dotted_time})(?:{clock_word}|(?={later_time}))|(?<={earlier_time})(?P<clock>{dotted_time})'
        say: "{clock:clock}"
        example: 9.30 น. -> เ ก้ า น า ฬิ ก า ส า ม สิ บ น า ที
      - name: code
        entity: code
        match: '0[0-9]{1,2}(?:-[0-9]{3,4}){1,2}(?![0-9])'
        say: "{0:each.digit}"
        code: .+
        example: 02-555-0555 -> ศู น ย์ ส อ ง ห้ า ห้ า ห้ า ศู น ย์ ห้ า ห้ า ห้ า
      - name: money
        entity: amount
        match: '(?P<c>{currency})(?P<n>{number})(?P<s>ล้าน)?'
        say: "{n:value}{s}{c:currency}"
        example: ฿20 -> ยี่ สิ บ บ า ท
      - name: percent
        entity: measure
        match: '(?P<n>{number})%'
        say: ["{n:value}เปอร์เซ็นต์", "ร้อยละ{n:value}"]
        example: 5% -> ห้ า เ ป อ ร์ เ ซ็ น ต์
      - name: number
        entity: number
        match: '{number}'
        say: "{0:value}"
        code: '[0-9]{3,}'
        example: ๑๒ -> สิ บ ส อ ง
      - name: abbreviation
        entity: [{when: {0: '(?!ดร).+'}, entity: date}]
        match: '{abbreviation}'
        say: ["{0:abbreviation}", "{0}"]
        example: ม.ค. -> ม ก ร า ค ม
      - name: unit
        entity: measure
        match: '(?<=[0-9]){unit}(?![a-z0-9])'
        say: ["{0:unit}", "{0}"]
        example: 5 กม. -> ห้ า กิ โ ล เ ม ต ร
      - name: range
        entity: number
        match: '[-~](?=[0-9])'
        preceded_by: ["{range_start}"]
        say: (ถึง|ต่อ|จนถึง|)
        example: 2-3 วัน -> ส อ ง ถึ ง ส า ม วั น
      - name: sign
        entity: number
        match: '(?<![a-z-])-(?=[0-9])'
        say: (ลบ|ติดลบ)
        example: -5 องศา -> ล บ ห้ า อ ง ศ า
      # ๆ repeats the word before it, whose length only a dictionary knows.
      - name: repeat
        words: [ๆ]
        preceded_by: ["{repeated}"]
        say: [ๆ, "{before:endings}"]
        written: false
        example: เด็ก ๆ -> เ ด็ ก ๆ
    forms:
      value:
        - {match: '(?P<n>[0-9,]+)\.(?P<f>[0-9]+)', say: "{n:cardinal}จุด{f:each.digit}", only: true}
        - {match: '0[0-9]+', say: "{0:each.digit}"}
        - {say: ["{0:cardinal}", "{0:cardinal:informal}", "{0:cardinal:plain_one}"]}
        - {match: '[0-9]{3,}', say: "{0:each.digit}"}
      informal:
        - {match: 'หนึ่ง(?P<rest>.+)', say: "{rest}"}
        - {match: '(?P<rest>.+(?:ร้อย|พัน|หมื่น|แสน|ล้าน))เอ็ด', say: "{rest}หนึ่ง"}
      # Every เอ็ด that follows no สิบ, also among the millions.
      plain_one:
        - {match: '(?P<a>.+?)(?<!สิบ)เอ็ด(?P<b>.*)', say: "{a}หนึ่ง{b:plain_one}", only: true}
        - {say: "{0}"}
      clock:
        - match: '(?P<h>[0-9]+)[.:](?:00|(?P<m>[0-9]+))'
          say: ["{h:cardinal}(นาฬิกา|โมง){m:minutes}", "{h:unpadded:everyday_hour}{m:minutes}"]
        - {match: '(?P<h>[0-9]+)[.:]00', say: "{h:cardinal}(นาฬิกา|โมง)ตรง"}
        - {match: '(?P<h>[0-9]+)\.(?P<m>[0-9]+)', say: "{h:cardinal}จุด{m:each.digit}(|นาฬิกา|นอ)"}
      unpadded: [{match: '0?(?P<n>[0-9]+)', say: "{n}"}]
      minutes:
        - {say: "{0:cardinal}(นาที|)"}
        - {match: "30", say: ครึ่ง}
      endings:
        - {match: '\p{L}.+', say: "{0}"}
        - {match: '.(?P<rest>.{2,})', say: "{rest:endings}"}
    tables:
      digit: {0: ศูนย์, 1: หนึ่ง, 2: สอง, 3: สาม, 4: สี่, 5: ห้า, 6: หก, 7: เจ็ด, 8: แปด, 9: เก้า}
      # The day as it is spoken of, in four parts of six hours.
      everyday_hour:
        {0: เที่ยงคืน, 1: ตีหนึ่ง, 2: ตีสอง, 3: ตีสาม, 4: ตีสี่, 5: ตีห้า, 6: หกโมงเช้า, 7: เจ็ดโมงเช้า, 8: แปดโมงเช้า, 9: เก้าโมงเช้า,
         10: สิบโมงเช้า, 11: สิบเอ็ดโมงเช้า, 12: [เที่ยง, เที่ยงวัน], 13: [บ่ายโมง, บ่ายหนึ่ง], 14: [บ่ายสองโมง, บ่ายสอง],
         15: [บ่ายสามโมง, บ่ายสาม], 16: [สี่โมงเย็น, บ่ายสี่โมง, บ่ายสี่], 17: ห้าโมงเย็น, 18: หกโมงเย็น, 19: [หนึ่งทุ่ม, ทุ่มหนึ่ง, ทุ่ม],
         20: สองทุ่ม, 21: สามทุ่ม, 22: สี่ทุ่ม, 23: ห้าทุ่ม, 24: เที่ยงคืน}
      currency: {฿: บาท, $: [ดอลลาร์, เหรียญ], €: ยูโร, £: ปอนด์, ¥: เยน}
      unit: {mm: มิลลิเมตร, มม.: มิลลิเมตร, cm: เซนติเมตร, ซม.: เซนติเมตร, m: เมตร, ม.: เมตร, km: กิโลเมตร, กม.: กิโลเมตร,
        km/h: กิโลเมตรต่อชั่วโมง, กม./ชม.: กิโลเมตรต่อชั่วโมง, kg: กิโลกรัม, กก.: กิโลกรัม, ml: มิลลิลิตร, มล.: มิลลิลิตร,
        ชม.: ชั่วโมง, ตร.กม.: ตารางกิโลเมตร, ตร.ม.: ตารางเมตร, °: องศา, °c: [องศาเซลเซียส, องศา], °f: [องศาฟาเรนไฮต์, องศา]}
      abbreviation: {พ.ศ.: [พศ, พอศอ, พุทธศักราช], ค.ศ.: [คศ, คอศอ, คริสต์ศักราช], ม.ค.: มกราคม, ก.พ.: กุมภาพันธ์, มี.ค.: มีนาคม,
        เม.ย.: เมษายน, พ.ค.: พฤษภาคม, มิ.ย.: มิถุนายน, ก.ค.: กรกฎาคม, ส.ค.: สิงหาคม, ก.ย.: กันยายน, ต.ค.: ตุลาคม,
        พ.ย.: พฤศจิกายน, ธ.ค.: ธันวาคม, ดร.: [ดอกเตอร์, ด็อกเตอร์]}
    entity_words:
      - {name: scales, after: number, entity: number, words: [ร้อย, พัน, หมื่น, แสน, ล้าน]}
      - {name: currencies, after: number, entity: amount, words: ["{currency}"]}
      - {name: hours, after: number, entity: time, words: [นาฬิกา, โมง, ทุ่ม]}
      - {name: units, after: number, entity: measure,
         words: ["{unit}", เปอร์เซ็นต์, ไมล์, ปี, เดือน, วัน, นาที, วินาที]}
      - name: months
        after: number
        before: number
        entity: date
        words: [มกราคม, กุมภาพันธ์, มีนาคม, เมษายน, พฤษภาคม, มิถุนายน, กรกฎาคม, สิงหาคม, กันยายน, ตุลาคม, พฤศจิกายน, ธันวาคม]
      - {name: years, before: [number, date], match: '\d{3,4}', entity: date, words: [ปี]}

examples:
  - {text: ๒๑ คน, becomes: ยี่ สิ บ เ อ็ ด ค น}
  - same: [ประ จํา, ประจำ]
  - same: [ผู ้ เ ช ี่ยว ชา ญ, ผู้เชี่ยวชาญ]
  - same: [100 บาท, ร้อยบาท]
  - same: [50%, ร้อยละห้าสิบ]
  - same: [เด็ก ๆ, เด็กเด็ก]
  - same: [8.30-16.30 น., แปดโมงครึ่งถึงสิบหกนาฬิกาสามสิบนาที]
  - different: [8.30-16.30 น., 8.30-15.30 น.]
  - different: [ข้าว, ข่าว]
  - different: [21 คน, สิบสองคน]

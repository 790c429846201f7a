format: 2
name: th
description: Thai, with numbers in either set of digits. Scored by character; words by PyThaiNLP.
extends: unspaced/base.yaml

scoring:
  segmenter: pythainlp

steps:
  - name: unicode
    characters: {๐: 0, ๑: 1, ๒: 2, ๓: 3, ๔: 4, ๕: 5, ๖: 6, ๗: 7, ๘: 8, ๙: 9}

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
      repeated: '(?P<before>\p{Thai}{2,12})'
    rules:
      - name: time
        match: '(?P<h>{hour}):(?:00|(?P<m>[0-5][0-9]))(?![0-9])(?:น\.|นาฬิกา)?'
        say: "{h:cardinal}(นาฬิกา|โมง){m:minutes}"
        example: 9:00 น. -> เ ก้ า น า ฬิ ก า
      - name: time with a dot
        kind: time
        match: '(?P<h>{hour})\.(?:00|(?P<m>[0-5][0-9]))น\.'
        say: "{h:cardinal}(นาฬิกา|โมง){m:minutes}"
        example: 9.30 น. -> เ ก้ า น า ฬิ ก า ส า ม สิ บ น า ที
      - name: code
        match: '0[0-9]{1,2}(?:-[0-9]{3,4}){1,2}(?![0-9])'
        say: "{0:each.digit}"
        code: .+
        example: 02-555-0555 -> ศู น ย์ ส อ ง ห้ า ห้ า ห้ า ศู น ย์ ห้ า ห้ า ห้ า
      - name: money
        match: '(?P<c>{currency})(?P<n>{number})(?P<s>ล้าน)?'
        say: "{n:value}{s}{c:currency}"
        example: ฿20 -> ยี่ สิ บ บ า ท
      - name: percent
        match: '(?P<n>{number})%'
        say: ["{n:value}เปอร์เซ็นต์", "ร้อยละ{n:value}"]
        example: 5% -> ห้ า เ ป อ ร์ เ ซ็ น ต์
      - name: number
        match: '{number}'
        say: "{0:value}"
        code: '[0-9]{3,}'
        example: ๑๒ -> สิ บ ส อ ง
      - name: abbreviation
        match: '{abbreviation}'
        say: ["{0:abbreviation}", "{0}"]
        example: ม.ค. -> ม ก ร า ค ม
      - name: unit
        match: '(?<=[0-9]){unit}(?![a-z0-9])'
        say: ["{0:unit}", "{0}"]
        example: 5 กม. -> ห้ า กิ โ ล เ ม ต ร
      - name: range
        match: '(?<=[0-9])[-~](?=[0-9])'
        say: (ถึง|ต่อ|)
        example: 2-3 วัน -> ส อ ง ถึ ง ส า ม วั น
      - name: sign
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
        - {say: ["{0:cardinal}", "{0:cardinal:informal}"]}
        - {match: '[0-9]{3,}', say: "{0:each.digit}"}
      informal:
        - {match: 'หนึ่ง(?P<rest>.+)', say: "{rest}"}
        - {match: '(?P<rest>.+(?:ร้อย|พัน|หมื่น|แสน|ล้าน))เอ็ด', say: "{rest}หนึ่ง"}
      minutes:
        - {say: "{0:cardinal}(นาที|)"}
        - {match: "30", say: ครึ่ง}
      endings:
        - {match: '\p{L}.+', say: "{0}"}
        - {match: '.(?P<rest>.{2,})', say: "{rest:endings}"}
    tables:
      digit: {0: ศูนย์, 1: หนึ่ง, 2: สอง, 3: สาม, 4: สี่, 5: ห้า, 6: หก, 7: เจ็ด, 8: แปด, 9: เก้า}
      currency: {฿: บาท, $: [ดอลลาร์, เหรียญ], €: ยูโร, £: ปอนด์, ¥: เยน}
      unit: {mm: มิลลิเมตร, มม.: มิลลิเมตร, cm: เซนติเมตร, ซม.: เซนติเมตร, m: เมตร, ม.: เมตร, km: กิโลเมตร, กม.: กิโลเมตร,
        km/h: กิโลเมตรต่อชั่วโมง, กม./ชม.: กิโลเมตรต่อชั่วโมง, kg: กิโลกรัม, กก.: กิโลกรัม, ml: มิลลิลิตร, มล.: มิลลิลิตร,
        ชม.: ชั่วโมง, ตร.กม.: ตารางกิโลเมตร, ตร.ม.: ตารางเมตร, °: องศา, °c: [องศาเซลเซียส, องศา], °f: [องศาฟาเรนไฮต์, องศา]}
      abbreviation: {พ.ศ.: [พศ, พอศอ, พุทธศักราช], ค.ศ.: [คศ, คอศอ, คริสต์ศักราช], ม.ค.: มกราคม, ก.พ.: กุมภาพันธ์, มี.ค.: มีนาคม,
        เม.ย.: เมษายน, พ.ค.: พฤษภาคม, มิ.ย.: มิถุนายน, ก.ค.: กรกฎาคม, ส.ค.: สิงหาคม, ก.ย.: กันยายน, ต.ค.: ตุลาคม,
        พ.ย.: พฤศจิกายน, ธ.ค.: ธันวาคม, ดร.: [ดอกเตอร์, ด็อกเตอร์]}

examples:
  - {text: ๒๑ คน, becomes: ยี่ สิ บ เ อ็ ด ค น}
  - same: [ประ จํา, ประจำ]
  - same: [ผู ้ เ ช ี่ยว ชา ญ, ผู้เชี่ยวชาญ]
  - same: [100 บาท, ร้อยบาท]
  - same: [50%, ร้อยละห้าสิบ]
  - same: [เด็ก ๆ, เด็กเด็ก]
  - different: [ข้าว, ข่าว]
  - different: [21 คน, สิบสองคน]

# Korean numbers, dates, times, money and measures. They see lower-case text without spaces. The profile is ../ko.yaml.
format: 2
extends: forms.yaml
steps:
  - name: unicode
    characters:
      {½: " 1/2", ⅓: " 1/3", ⅔: " 2/3", ¼: " 1/4", ¾: " 3/4", ⅕: " 1/5", ⅙: " 1/6", ⅛: " 1/8", ⅜: " 3/8",
       ⅝: " 5/8", ⅞: " 7/8", 〜∼: "~", ㆍ: ·}

  # The 2 and the 1 of 2 1/√3 are not the digits of one number.
  - name: spacing
    parts:
      lone_digit: '(?<!\d[.,:/]?)\d(?![.,:/]?\d|/√)'

  - name: numbers
    context: touching
    parts:
      number: '(?>(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+)(?:\.[0-9]+)?)'
      # 1억 5000만 is one amount.
      sum: '(?>{number}(?:(?!{no_scale})(?:[십백천]?[만억조](?:[0-9][0-9,]{0,4}[십백천]?[만억]){0,2}|[백천]))?)'
      no_scale: '만[나난났큼약들]|조[금건사정]|천천|백화'
      term: '√?[0-9]{1,9}(?:\.[0-9]{1,9})?'
      end: '(?![0-9]|[-/.][0-9])'
      unit_end: '(?![a-z0-9²³])'
      month_number: '1[0-2]|0?[1-9]'
      day: '3[01]|[12][0-9]|0?[1-9]'
      hour: '2[0-4]|[01]?[0-9]'
      minute: '[0-5][0-9]'
      full_width: '[/.][0-9]{2}'
      day_name: '[월화수목금토일]'
      # Counters that take native numerals: 세 명, but 삼 개월.
      counter: '명|개(?![월국년])|살|마리|시(?![즌리])|번째|가지|잔|병|권|달(?!러)|사람|군데|곳|켤레|그루|송이|척|채|벌|배|차례|바퀴'
      month_word: 월
      time_word: '[월일분초]'
      hour_word: '[0-9]시간?'
      date_end: '[0-9][일.]?'
      # What may stand between a number and its counter: 2~3명.
      other_amount: '(?:[~-][0-9]{1,2})?'
      range_start: '[0-9](?:[년월일시분초%원명개살세도층만억]|[a-z°]{1,3}|[일.]?\({day_name}\))?'
      # Inside the second half of a range, whose end may be said with 까지.
      in_range: '(?<=~(?:[0-9년월일시분]|오[전후]){0,12})'
      after_tilde: '(?:(?<=(?P<range>[~-])))?'
      # Not one of the letters of u.s.a, which a later step joins.
      lone_letter: '(?<!\p{Ll}\W{1,9})[a-z](?!\W{1,9}\p{Ll})'
      # What shows that the syllable before it ends a word: 3:30분에, but not 3:30 분명히.
      word_end: '(?!\p{Hangul})|[에은의이을과쯤경]|부터|까지'
      speed_word: '[시분초풍]속[^.!?]{0,12}'
      event: '절|운동|전쟁|사변|혁명|민주|항쟁|사건|사태|선언|광복|테러|대책|선거|총선|만세'
    rules:
      # With a short year, month and day need two digits each, or 10.1.2 would be a date.
      - name: date
        entity: date
        match: |-
          (?x) {after_tilde} (?: (?P<y>[12][0-9]{3}) (?P<mark>[-/.]) (?P<m>{month_number}) (?P=mark) (?P<d>{day})
                 | (?=..{full_width}{2}) (?P<y>[0-9]{2}) (?P<mark>[/.]) (?P<m>{month_number}) (?P=mark) (?P<d>{day})
                 | (?P<m>{month_number}) (?P<mark>[-/.]) (?P<d>{day}) (?P=mark) (?P<y>[12][0-9]{3})
                 | (?P<d>{day}) (?P<mark>[-/.]) (?P<m>{month_number}) (?P=mark) (?P<y>[12][0-9]{3}) )
          {end} (?:\.(?=[-~(]))? (?:일(?={word_end}))?
        say: ["{y:year}년{m:month_name}{d:cardinal}일{range:until}", "{0:dotted}"]
        example: 2024. 6. 5. -> 이 천 이 십 사 년 유 월 오 일
      - name: year and month
        kind: date
        entity: date
        match: '(?P<y>(?:19|20)[0-9]{2})(?:/(?P<m>{month_number})|[-.](?P<m>0[1-9])){end}(?:월(?={word_end}))?'
        not_followed_by: [년, 시즌]
        say: ["{y:year}년{m:month_name}", "{0:value}"]
        example: 2024/10 -> 이 천 이 십 사 년 시 월
      # Few fractions have a zero in front, and none a weekday behind.
      - name: month and day
        kind: date
        entity: date
        match: '(?=0|..?/0|.{3,5}\({day_name}\))(?P<m>{month_number})/(?P<d>{day}){end}'
        say: "{m:month_name}{d:cardinal}일"
        example: 03/15 -> 삼 월 십 오 일
      - name: day that names an event
        kind: number
        entity: date
        match: '(?P<m>{month_number})[.·](?P<d>{day})'
        followed_by: ["{event}"]
        say: ["{m:cardinal}{d:each.digit}", "{m:cardinal}(|점){d:cardinal}", "{m:cardinal}점{d:each.digit}"]
        example: 6.25 전쟁 -> 육 이 오 전 쟁
      - name: weekday
        entity: date
        match: '(?:(?<=(?P<range>~)[0-9년월일./-]{1,12}))?\((?P<day>{day_name})\)'
        preceded_by: ["{date_end}"]
        say: "{day}(요일|){range:until}"
        example: 5일(금) -> 오 일 금 요 일
      - name: range of weekdays
        kind: weekday
        match: '\((?P<a>{day_name})[-~](?P<b>{day_name})\)'
        say: "{a}(요일|)(부터|에서){b}(요일|)(|까지)"
        example: (월~금) -> 월 요 일 부 터 금 요 일
      - name: era
        entity: date
        match: '(?<![a-z])(?P<era>b\.?c|a\.?d)\.?(?=[0-9]{1,4}(?:년|세기))'
        say: ["{era:era}", "{era}"]
        example: BC 3세기 -> 기 원 전 삼 세 기

      - name: time with am or pm
        kind: time
        entity: time
        match: |-
          (?x) (?<![a-z]) (?P<half>[ap])\.?m\.? (?P<clock>{hour}:{minute}) (?![0-9])
             | (?P<clock>(?:1[0-2]|0?[1-9])(?::{minute})?) (?P<half>[ap])\.?m (?![a-z])
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m", "{clock:clock}{half:each.letter}엠"]
        example: 3:30 PM -> 오 후 세 시 삼 십 분
      - name: time
        entity: time
        match: '{after_tilde}(?P<clock>{hour}(?::{minute}){1,2})(?![0-9])(?:분(?={word_end}))?'
        say:
          - "{clock:clock}{range:until}"
          - "{clock:late_part}{clock:on_the_dial:clock}{range:until}"
          - "{clock:ratio}"
        example: 3:15에 -> 세 시 십 오 분 에
      - name: half past
        kind: number
        entity: number
        match: 30분
        preceded_by: ["{hour_word}"]
        say: [삼십분, 반]
        example: 2시 30분 -> 두 시 삼 십 분
      - name: ratio
        entity: number
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"
        example: 3:2로 -> 삼 대 이 로
      - name: code
        entity: code
        match: |-
          (?x) (?: 0[0-9]{1,3} (?:-[0-9]{3,4}){1,2} | (?: 0[0-9]{1,2} | (?<=\+)82[-. ]?[0-9]{1,2} ) (?:[-. )][0-9]{3,4}){2}
                 | [0-9]{2,6} (?:-[0-9]{2,7}){2,3} | [0-9]{6}-[0-9]{7} ) (?![0-9])
        say: "{0:code}"
        code: .+
        example: 02-123-4567 -> 영 이 일 이 삼 사 오 육 칠
      - name: version
        entity: code
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"
        example: 3.11.2 -> 삼 점 십 일 점 이

      # The numerator is said last, so a particle that was written to fit the denominator may change.
      - name: fraction
        entity: number
        match: |-
          (?x) (?: (?P<whole>[0-9]{1,4}) [ ] )? (?P<fraction> (?P<a>{term}) / (?P<b>{term}) ) (?![0-9/])
          (?P<particle>{particle})?
        say:
          - "{whole:with_and}{b:term}(분의|분에){a:term}{particle:particle}"
          - "{whole:cardinal}{fraction:other_fraction}{particle:particle}"
        example: 2/3 -> 삼 분 의 이

      - name: money
        entity: amount
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{sum})(?:(?<=₩.+)원)?|(?P<n>{sum})(?P<c>{currency})(?![a-z0-9])'
        say:
          - "{n:sum}{c:currency}"
          - when: {n: '[0-9,]+\.[0-9]{2}'}
            say: ["{n:units}{c:currency}{n:cents}({c:cent}|)"]
          - when: {n: '0\.[0-9]{2}'}
            say: ["{n:cents}{c:cent}"]
        example: ₩5만 -> 오 만 원
      - name: speed
        entity: measure
        match: '(?P<n>{number})(?P<u>km|m|cm|킬로미터|미터|마일)/(?P<per>h|hr|s|sec|min){unit_end}'
        not_preceded_by: ["{speed_word}"]
        say: ["{n:value}{u:unit_name}(퍼|매){per:unit_of_time}", "({per:speed}|){n:value}{u:unit_name}"]
        example: 80km/h -> 팔 십 킬 로 미 터 퍼 시 간
      - name: temperature
        entity: measure
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["(|{u:degrees}){minus:below}{n:value}도", "{minus:below}{n:value}도({u:each.letter}|{u:degrees}|{u})"]
        example: 영상 5℃ -> 영 상 오 도

      - name: irregular month
        kind: number
        entity: date
        match: '0?6|10'
        followed_by: ["{month_word}"]
        say: "{0:month}"
        example: 10월 -> 시 월
      - name: date or time with a zero
        kind: number
        entity: number
        match: '0[0-9]'
        followed_by: ["{time_word}"]
        say: ["{0:cardinal}", "{0:each.digit}"]
        example: 03월 05일 -> 삼 월 오 일
      - name: count of days
        kind: number
        entity: measure
        match: '(?<![0-9월~-])(?P<n>{days})일(?![~-][0-9])'
        say: ["{n:cardinal}일", "{n:days}"]
        example: 3일 동안 -> 삼 일 동 안
      - name: rough count
        entity: number
        match: '(?P<a>[1-8]0?)[~-](?P<b>[2-9]0?)(?![0-9]|[-.,:/][0-9])(?=(?P<counted>{counter})|[년대세원만분초일%])'
        say:
          - when: {counted: .+}
            say: ["{a:counted}(에서|부터|내지|){b:counted}", "{0:roughly}"]
          - "{a:value}(에서|부터|내지|대|){b:value}"
          - "{0:roughly}"
        example: 3~4명 -> 세 에 서 네 명
      - name: ordinal
        kind: number
        entity: number
        match: '[1-9][0-9]?(?=(?P<suffix>번?째))'
        say:
          - when: {"0": "1"}
            say: [첫]
          - when: {suffix: 째}
            say: ["{0:before_jjae}"]
          - "{0:counted}"
          - "{0:standing}"
        example: 1번째, 3째 -> 첫 번 째 셋 째
      - name: native numeral
        kind: number
        entity: number
        match: '0?[1-9][0-9]?|00(?=시)'
        followed_by: ["{other_amount}{counter}"]
        say: "{0:counted}"
        example: 3명이 -> 세 명 이
      - name: decimal with a scale
        kind: number
        entity: number
        match: '[0-9]{1,4}\.[0-9]{1,4}[만억조]'
        say: "{0:sum}"
        example: 1.5만 -> 일 점 오 만
      - name: number
        entity: [{when: {0: '0[0-9]{2,}'}, entity: code}, number]
        match: '1[만천백]|{number}'
        say: "{0:value}"
        code: '[0-9]{3,}'
        example: 3개월 -> 삼 개 월

      # More often a name than a unit: 2a, 5s.
      - name: letter after a number
        kind: unit
        entity: measure
        match: '(?<=[0-9])(?=[ahjnstvw]){lone_letter}{unit_end}'
        say: ["{0}", "{0:unit}", "{0:letter}"]
        example: 220V -> 이 백 이 십 v
      - name: unit
        entity: measure
        match: '(?<=[0-9][만억]?){unit}{unit_end}|%'
        say: ["{0:unit}", "{0}", "{0:spelled}"]
        example: 15km -> 십 오 킬 로 미 터
      - name: per
        entity: measure
        match: '(?<=[0-9][a-z²³μ]{1,4})/(?P<u>{unit}){unit_end}'
        say: ["(퍼|매)({u:unit}|{u})", "{u}"]
        example: 5mg/L -> 오 밀 리 그 램 퍼 리 터
      - name: number in a name
        kind: range
        entity: code
        match: '-(?=19)'
        preceded_by: [코로나, 코비드]
        say: [""]
        example: 코로나-19 -> 코 로 나 십 구
      - name: range
        entity: number
        match: '-(?=[0-9])|~(?=[0-9₩$]|오[전후]|-[0-9])'
        preceded_by: ["{range_start}"]
        say: ["(에서|부터|대|내지|)", "{0:dash}"]
        example: 3월~5월 -> 삼 월 에 서 오 월
      - name: end of a range
        match: '[년월일시분]{in_range}(?<=[0-9].)(?![0-9]|까지)'
        say: "{0}(|까지)"
        written: false
        example: 1일~5일 -> 일 일 에 서 오 일
      - name: sign
        entity: number
        match: '(?<![a-z-])-(?=[₩$√]?[0-9])'
        say: (마이너스|영하)
        example: 기온 -5도 -> 기 온 마 이 너 스 오 도
      - name: symbol
        match: '{symbol}'
        say: ["{0}", "{0:symbol}"]
        example: 1+1 -> 일 + 일
      - name: root
        entity: number
        match: √
        say: 루트
        example: √2 -> 루 트 이
      # An acronym is said by the English names of its letters.
      - name: letters
        match: '(?<![\p{Latin}''<>])(?:[a-z]{2,5}|{lone_letter})(?![\p{Latin}\p{M}''#<>])'
        say: ["{0}", "{0:spelled}"]
        written: false
        example: KTX를 -> ktx 를
    entity_words:
      - {name: scales, after: number, entity: number, words: ["(십|백|천|)(만|억|조)", 백, 천]}
      - {name: currencies, after: number, entity: amount, words: ["{currency}"]}
      - {name: years, after: number, match: '\d{4}', entity: date, words: [년]}
      - {name: months and days, after: [number, date], match: '\d\d?', entity: date,
         words: [월, 일, 세기]}
      - {name: hours, after: number, match: '[01]?\d|2[0-4]', entity: time, words: [시]}
      - {name: units, after: number, entity: measure, words: ["{unit}", 년, 개월, 주, 일, 시간, 분, 초]}
      - {name: eras, before: [measure, date], entity: date, words: [서기, 기원전]}
      - {name: halves of the day, before: time, entity: time, words: ["{half_day}"]}

# Korean numbers, dates, times, money and measures. They see lower-case text without spaces. The profile is ../ko.yaml.
format: 2
extends: ../unspaced/base.yaml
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
    type: rules
    before: punctuation
    language: ko
    tidy: {" ": ""}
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
        match: '(?P<y>(?:19|20)[0-9]{2})(?:/(?P<m>{month_number})|[-.](?P<m>0[1-9])){end}(?:월(?={word_end}))?'
        not_followed_by: [년, 시즌]
        say: ["{y:year}년{m:month_name}", "{0:value}"]
        example: 2024/10 -> 이 천 이 십 사 년 시 월
      # Few fractions have a zero in front, and none a weekday behind.
      - name: month and day
        kind: date
        match: '(?=0|..?/0|.{3,5}\({day_name}\))(?P<m>{month_number})/(?P<d>{day}){end}'
        say: "{m:month_name}{d:cardinal}일"
        example: 03/15 -> 삼 월 십 오 일
      - name: day that names an event
        kind: number
        match: '(?P<m>{month_number})[.·](?P<d>{day})'
        followed_by: ["{event}"]
        say: ["{m:cardinal}{d:each.digit}", "{m:cardinal}(|점){d:cardinal}", "{m:cardinal}점{d:each.digit}"]
        example: 6.25 전쟁 -> 육 이 오 전 쟁
      - name: weekday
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
        match: '(?<![a-z])(?P<era>b\.?c|a\.?d)\.?(?=[0-9]{1,4}(?:년|세기))'
        say: ["{era:era}", "{era}"]
        example: BC 3세기 -> 기 원 전 삼 세 기

      - name: time with am or pm
        kind: time
        match: |-
          (?x) (?<![a-z]) (?P<half>[ap])\.?m\.? (?P<clock>{hour}:{minute}) (?![0-9])
             | (?P<clock>(?:1[0-2]|0?[1-9])(?::{minute})?) (?P<half>[ap])\.?m (?![a-z])
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m", "{clock:clock}{half:each.letter}엠"]
        example: 3:30 PM -> 오 후 세 시 삼 십 분
      - name: time
        match: '{after_tilde}(?P<clock>{hour}(?::{minute}){1,2})(?![0-9])(?:분(?={word_end}))?'
        say:
          - "{clock:clock}{range:until}"
          - "{clock:late_part}{clock:on_the_dial:clock}{range:until}"
          - "{clock:ratio}"
        example: 3:15에 -> 세 시 십 오 분 에
      - name: half past
        kind: number
        match: 30분
        preceded_by: ["{hour_word}"]
        say: [삼십분, 반]
        example: 2시 30분 -> 두 시 삼 십 분
      - name: ratio
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"
        example: 3:2로 -> 삼 대 이 로
      - name: code
        match: |-
          (?x) (?: 0[0-9]{1,3} (?:-[0-9]{3,4}){1,2} | (?: 0[0-9]{1,2} | (?<=\+)82[-. ]?[0-9]{1,2} ) (?:[-. )][0-9]{3,4}){2}
                 | [0-9]{2,6} (?:-[0-9]{2,7}){2,3} | [0-9]{6}-[0-9]{7} ) (?![0-9])
        say: "{0:code}"
        code: .+
        example: 02-123-4567 -> 영 이 일 이 삼 사 오 육 칠
      - name: version
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"
        example: 3.11.2 -> 삼 점 십 일 점 이

      # The numerator is said last, so a particle that was written to fit the denominator may change.
      - name: fraction
        match: |-
          (?x) (?: (?P<whole>[0-9]{1,4}) [ ] )? (?P<fraction> (?P<a>{term}) / (?P<b>{term}) ) (?![0-9/])
          (?P<particle>{particle})?
        say:
          - "{whole:with_and}{b:term}(분의|분에){a:term}{particle:particle}"
          - "{whole:cardinal}{fraction:other_fraction}{particle:particle}"
        example: 2/3 -> 삼 분 의 이

      - name: money
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{sum})(?:(?<=₩.+)원)?|(?P<n>{sum})(?P<c>{currency})(?![a-z0-9])'
        say:
          - "{n:sum}{c:currency}"
          - when: {n: '[0-9,]+\.[0-9]{2}'}
            say: ["{n:units}{c:currency}{n:cents}({c:cent}|)"]
          - when: {n: '0\.[0-9]{2}'}
            say: ["{n:cents}{c:cent}"]
        example: ₩5만 -> 오 만 원
      - name: speed
        match: '(?P<n>{number})(?P<u>km|m|cm|킬로미터|미터|마일)/(?P<per>h|hr|s|sec|min){unit_end}'
        not_preceded_by: ["{speed_word}"]
        say: ["{n:value}{u:unit_name}(퍼|매){per:unit_of_time}", "({per:speed}|){n:value}{u:unit_name}"]
        example: 80km/h -> 팔 십 킬 로 미 터 퍼 시 간
      - name: temperature
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["(|{u:degrees}){minus:below}{n:value}도", "{minus:below}{n:value}도({u:each.letter}|{u:degrees}|{u})"]
        example: 영상 5℃ -> 영 상 오 도

      - name: irregular month
        kind: number
        match: '0?6|10'
        followed_by: ["{month_word}"]
        say: "{0:month}"
        example: 10월 -> 시 월
      - name: date or time with a zero
        kind: number
        match: '0[0-9]'
        followed_by: ["{time_word}"]
        say: ["{0:cardinal}", "{0:each.digit}"]
        example: 03월 05일 -> 삼 월 오 일
      - name: count of days
        kind: number
        match: '(?<![0-9월~-])(?P<n>{days})일(?![~-][0-9])'
        say: ["{n:cardinal}일", "{n:days}"]
        example: 3일 동안 -> 삼 일 동 안
      - name: rough count
        match: '(?P<a>[1-8]0?)[~-](?P<b>[2-9]0?)(?![0-9]|[-.,:/][0-9])(?=(?P<counted>{counter})|[년대세원만분초일%])'
        say:
          - when: {counted: .+}
            say: ["{a:counted}(에서|부터|내지|){b:counted}", "{0:roughly}"]
          - "{a:value}(에서|부터|내지|대|){b:value}"
          - "{0:roughly}"
        example: 3~4명 -> 세 에 서 네 명
      - name: ordinal
        kind: number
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
        match: '0?[1-9][0-9]?|00(?=시)'
        followed_by: ["{other_amount}{counter}"]
        say: "{0:counted}"
        example: 3명이 -> 세 명 이
      - name: decimal with a scale
        kind: number
        match: '[0-9]{1,4}\.[0-9]{1,4}[만억조]'
        say: "{0:sum}"
        example: 1.5만 -> 일 점 오 만
      - name: number
        match: '1[만천백]|{number}'
        say: "{0:value}"
        code: '[0-9]{3,}'
        example: 3개월 -> 삼 개 월

      # More often a name than a unit: 2a, 5s.
      - name: letter after a number
        kind: unit
        match: '(?<=[0-9])(?=[ahjnstvw]){lone_letter}{unit_end}'
        say: ["{0}", "{0:unit}", "{0:letter}"]
        example: 220V -> 이 백 이 십 v
      - name: unit
        match: '(?<=[0-9][만억]?){unit}{unit_end}|%'
        say: ["{0:unit}", "{0}", "{0:spelled}"]
        example: 15km -> 십 오 킬 로 미 터
      - name: per
        match: '(?<=[0-9][a-z²³μ]{1,4})/(?P<u>{unit}){unit_end}'
        say: ["(퍼|매)({u:unit}|{u})", "{u}"]
        example: 5mg/L -> 오 밀 리 그 램 퍼 리 터
      - name: number in a name
        kind: range
        match: '-(?=19)'
        preceded_by: [코로나, 코비드]
        say: [""]
        example: 코로나-19 -> 코 로 나 십 구
      - name: range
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
        match: '(?<![a-z-])-(?=[₩$√]?[0-9])'
        say: (마이너스|영하)
        example: 기온 -5도 -> 기 온 마 이 너 스 오 도
      - name: symbol
        match: '{symbol}'
        say: ["{0}", "{0:symbol}"]
        example: 1+1 -> 일 + 일
      - name: root
        match: √
        say: 루트
        example: √2 -> 루 트 이
      # An acronym is said by the English names of its letters.
      - name: letters
        match: '(?<![\p{Latin}''<>])(?:[a-z]{2,5}|{lone_letter})(?![\p{Latin}\p{M}''#<>])'
        say: ["{0}", "{0:spelled}"]
        written: false
        example: KTX를 -> ktx 를
    forms:
      value:
        - {match: '(?P<n>[0-9,]+)\.(?P<f>[0-9]+)', say: "{n:sino}(점|쩜){f:decimals}", only: true}
        - {match: '.*[./-].*', say: [], only: true}
        - {match: '0[0-9]+', say: "{0:each.digit}"}
        - {match: '1(?P<s>[만천백])', say: "(|일){s}", only: true}
        - {say: "{0:sino}"}
        - {match: '[1-9][0-9]?', say: ["{0:native}", "{0:standing}"]}
        - {match: '[0-9]{3,}', say: "{0:each.digit}"}
        - {match: '[0-9]', say: "{0:alone}"}
        # Above a hundred, only the last two digits have native words: 백스물한 살.
        - match: '(?P<hundreds>[1-9][0-9,]*)(?P<n>(?!00)[0-9]{2})'
          say: ["{hundreds:hundreds:cardinal}({n:unpadded:native}|{n:unpadded:standing})"]
      # The 일 before 백, 천 and 만 is mostly left out, and on a cheque even 십 has it.
      sino:
        - {say: "{0:cardinal:one_myriad:one_thousand}"}
        - {match: '.*1.+', say: "{0:spellout-cardinal-financial}"}
        - {match: '1(?:(?:,?0){4}){2,4}', say: "{0:cardinal:without_one}"}
      one_myriad:
        - {match: '(?P<a>|.*[억조경])만(?P<b>.*)', say: "{a}(|일)만{b}", only: true}
        - {say: "{0}"}
      one_thousand:
        - {match: '(?P<a>.*?)(?<![일이삼사오육칠팔구])(?P<place>[천백])(?P<b>.*)', say: "{a}(|일){place}{b:one_thousand}", only: true}
        - {say: "{0}"}
      without_one: [{match: '일(?P<rest>.)', say: "{rest}"}]
      unpadded: [{match: '0*(?P<n>[0-9]+)', say: "{n}"}]
      hundreds: [{say: "{0}00"}]
      decimals: [{say: "{0:each.digit}"}, {match: '[1-9][0-9]', say: "{0:cardinal}"}]
      sum:
        - {match: '{number}|1[만천백]', say: "{0:value}", only: true}
        - {match: '(?P<n>1[만천백])(?P<rest>.+)', say: "{n:value}{rest:sum}", only: true}
        - {match: '(?P<n>{number})(?P<rest>.+)', say: "{n:value}{rest:sum}"}
        - {match: '(?P<s>[^0-9]+)(?P<rest>.*)', say: "{s}{rest:sum}"}
        # 1.5만 is also 만 오천.
        - {match: '(?P<n>[0-9]+)\.(?P<f>[0-9]{1,4})[만억조]', say: "{0:in_full:sino}"}
      in_full: [{match: '(?P<n>[0-9]+)\.(?P<f>[0-9]+)(?P<s>.)', say: "{n}{f:four_places}{s:zeros}"}]
      four_places: [{match: '[0-9]{4}', say: "{0}", only: true}, {say: "{0:with_zero:four_places}"}]
      with_zero: [{say: "{0}0"}]
      units: [{match: '(?P<n>.+)\..+', say: "{n:sino}"}]
      cents: [{match: '.+\.00', say: "", only: true}, {match: '.+\.(?P<n>.+)', say: "{n:cardinal}"}]
      cent: [{match: '£|gbp', say: 펜스, only: true}, {say: 센트}]
      counted:
        - {match: '0?(?P<n>[1-9][0-9]?)', say: "{n:native}"}
        - {say: "{0:cardinal}"}
        - {match: "1", say: 첫}
        - {match: "20", say: 스물}
      native:
        - {match: "20", say: 스무, only: true}
        - {match: '(?P<t>[1-9])?(?:0|(?P<u>[1-9]))', say: "{t:tens}{u:ones}"}
      # With no counter after it: 스물하나.
      standing:
        - {match: '(?P<t>[1-9])?(?P<u>[1-4])', say: "{t:tens}{u:alone}"}
        - {match: "20", say: 스물}
      before_jjae: [{match: '[1-9]?[34]|2', say: "{0:standing}"}]
      roughly:
        - {match: '(?P<a>[1-8])0[~-](?P<b>[2-9])0', say: "{a:digit}{b:digit}십"}
        - {match: '(?P<a>[0-9])[~-](?P<b>[0-9])', say: "{0:without_mark:rough_word}"}
      without_mark: [{match: '(?P<a>.).(?P<b>.)', say: "{a}{b}"}]
      term: [{match: '√(?P<n>.+)', say: "루트{n:term}", only: true}, {match: '.+\..+', say: "{0:value}", only: true}, {say: "{0:sino}"}]
      with_and: [{match: '.*[013678]', say: "{0:cardinal}(과|와|)", only: true}, {say: "{0:cardinal}(와|과|)"}]
      other_fraction:
        - {match: 1/2, say: [반, 절반]}
        - {match: '(?P<m>{month_number})/(?P<d>{day})', say: "{m:month_name}{d:cardinal}일"}
        - {match: '(?P<a>[0-9]+)/(?P<b>[0-9]+)', say: "{a:cardinal}(슬래시|나누기){b:cardinal}"}
        # A quarter of the year: 3/4분기.
        - {match: '(?P<a>[1-4])/4', say: "{a:cardinal}사"}
      year: [{say: "{0:sino}"}, {match: '[0-9]{2}', say: ["{0:each.digit}", "이천{0:cardinal}"]}]
      month_name: [{say: "{0:month}월", only: true}, {say: "{0:cardinal}월"}]
      clock:
        - {match: '(?P<h>[0-9]+)(?::00){0,2}', say: "{h:counted}시(|정각|영분)"}
        - {match: '12:00', say: 정오}
        - {match: '(?:0?0|24):00', say: 자정}
        - {match: '(?P<h>[0-9]+):(?P<m>(?!00)[0-9]+)(?::00)?', say: "{h:counted}시{m:minutes}"}
        - {match: '(?P<h>[0-9]+):00:(?P<s>(?!00).+)', say: "{h:counted}시{s:cardinal}초"}
        - {match: '(?P<h>[0-9]+):(?P<m>[0-9]+):(?P<s>.+)', say: "{h:counted}(시|시간){m:cardinal}분{s:cardinal}초"}
        # Minutes and seconds.
        - {match: '(?P<m>[1-9][0-9]?):(?P<s>(?!00)[0-9]+)', say: "{m:cardinal}분{s:cardinal}초"}
      minutes:
        - {say: "{0:cardinal}분"}
        - {match: "30", say: 반}
        - {match: '0[1-9]', say: "{0:each.digit}분"}
      on_the_dial: [{match: '(?P<h>[0-9]+)(?P<rest>:.+)', say: "{h:afternoon_hour}{rest}"}]
      late_part: [{match: '(?:1[3-9]|2[0-3]):.+', say: 오후}, {match: '(?:1[7-9]|2[01]):.+', say: 저녁}, {match: '2[0-3]:.+', say: 밤}]
      ratio:
        - {match: '(?P<a>[^:]+):(?P<b>.+)', say: "{a:term}대{b:ratio}", only: true}
        - {match: '(?!0[0-9]).+', say: "{0:term}"}
      dotted:
        - {match: '(?P<a>[0-9]+)\.(?P<b>.+)', say: "{a:dotted}(점|쩜){b:dotted}", only: true}
        - {match: '0[0-9]+', say: "{0:each.digit}", only: true}
        - {match: '[0-9]+', say: ["{0:cardinal}", "{0:each.digit}"]}
      code:
        - {match: '(?P<a>[0-9]+)[^0-9](?P<b>.+)', say: "{a:code}(|에|의|다시){b:code}", only: true}
        - {say: "{0:each.digit}"}
        - {match: '[1-9][0-9]{1,3}', say: "{0:cardinal}(|국)"}
      until: [{say: ["", 까지]}]
      dash: [{match: "-", say: [다시, 에, 의, 빼기, 마이너스]}]
      unit_name: [{say: "{0:unit}", only: true}, {say: "{0}"}]
      below: [{say: [마이너스, 영하]}]
      era: [{match: 'b.+', say: 기원전}, {match: 'a.+', say: [기원후, 서기]}]
      spelled: [{match: '[a-z]+', say: "{0:each.letter}"}]
    tables:
      digit: {0: [영, 공], 1: 일, 2: 이, 3: 삼, 4: 사, 5: 오, 6: 육, 7: 칠, 8: 팔, 9: 구}
      ones: {1: 한, 2: 두, 3: [세, 석], 4: [네, 넉], 5: 다섯, 6: 여섯, 7: 일곱, 8: 여덟, 9: 아홉}
      tens: {1: 열, 2: 스물, 3: 서른, 4: 마흔, 5: 쉰, 6: 예순, 7: 일흔, 8: 여든, 9: 아흔}
      alone: {0: 공, 1: 하나, 2: 둘, 3: 셋, 4: 넷}
      month: {6: [유, 육], 06: [유, 육], 10: [시, 십]}
      days: {1: 하루, 2: 이틀, 3: 사흘, 4: 나흘, 5: 닷새, 6: 엿새, 7: 이레, 8: 여드레, 9: 아흐레, 10: 열흘, 15: 보름}
      rough_word: {34: 서너, 45: [너덧, 네댓, 너댓], 56: 대여섯, 67: 예닐곱, 78: 일고여덟}
      zeros: {만: "", 억: "0000", 조: "00000000"}
      particle: {이: [이, 가], 가: [가, 이], 은: [은, 는], 는: [는, 은], 을: [을, 를], 를: [를, 을], 과: [과, 와], 와: [와, 과]}
      afternoon_hour: {13: 1, 14: 2, 15: 3, 16: 4, 17: 5, 18: 6, 19: 7, 20: 8, 21: 9, 22: 10, 23: 11}
      half_day: {a: [오전, 아침, 새벽], p: [오후, 저녁, 밤]}
      degrees: {c: 섭씨, f: 화씨}
      speed: {h: 시속, hr: 시속, min: 분속, s: 초속, sec: 초속}
      unit_of_time: {h: [시간, 아워, 시], hr: [시간, 아워, 시], min: 분, s: [초, 세컨드, 세크], sec: [초, 세컨드, 세크]}
      symbol: {+: [플러스, 더하기], "=": [는, 은, 이퀄], ×: [곱하기], ÷: 나누기, ±: 플러스마이너스, "&": [앤, 앤드, 엔], ‰: 퍼밀}
      letter:
        {a: 에이, b: 비, c: [씨, 시], d: 디, e: 이, f: 에프, g: [지, 쥐], h: [에이치, 에취], i: 아이, j: 제이, k: 케이, l: 엘, m: 엠, n: 엔,
         o: 오, p: 피, q: 큐, r: [알, 아르], s: 에스, t: 티, u: 유, v: [브이, 비], w: [더블유, 더블류], x: 엑스, y: 와이, z: [제트, 지]}
      currency:
        {₩: 원, krw: 원, $: [달러, 불], us$: [달러, 미국달러, 불], usd: [달러, 미국달러, 불], €: 유로, eur: 유로, £: 파운드, gbp: [파운드, 영국파운드],
         ¥: [엔, 위안], jpy: [엔, 일본엔], cny: [위안, 중국위안], rmb: 위안, hk$: 홍콩달러, hkd: 홍콩달러, ca$: 캐나다달러, c$: 캐나다달러,
         cad: 캐나다달러, a$: 호주달러, au$: 호주달러, aud: 호주달러, nz$: 뉴질랜드달러, nzd: 뉴질랜드달러, s$: 싱가포르달러, sgd: 싱가포르달러,
         nt$: 대만달러, twd: 대만달러, chf: [스위스프랑, 프랑], ₫: 동, vnd: [동, 베트남동], ฿: [바트, 밧], thb: [바트, 밧], ₹: 루피, inr: [루피, 인도루피],
         ₽: 루블, rub: 루블, ₱: 페소, mxn: [멕시코페소, 페소], r$: 헤알, brl: 헤알, aed: 디르함, idr: 루피아, myr: 링깃, ₺: 리라,
         ¢: 센트, ₿: 비트코인, btc: 비트코인}
      # In lower case, mw is both the milliwatt and the megawatt.
      unit:
        {"%": [퍼센트, 프로], "%p": [퍼센트포인트, 프로포인트, 퍼센트피], ppm: 피피엠, °: 도, º: 도, °c: [도, 도씨], °f: 도, rad: 라디안,
         nm: [나노미터, 나노], μm: [마이크로미터, 미크론], mm: [밀리미터, 밀리, 미리], cm: [센티미터, 센티, 센치, 센치미터], dm: 데시미터, m: 미터,
         km: [킬로미터, 킬로, 키로, 키로미터], ft: 피트, yd: 야드, mi: 마일, inch: 인치,
         mm2: [제곱밀리미터, 평방밀리미터], mm²: [제곱밀리미터, 평방밀리미터], cm2: [제곱센티미터, 평방센티미터], cm²: [제곱센티미터, 평방센티미터],
         m2: [제곱미터, 평방미터], m²: [제곱미터, 평방미터], km2: [제곱킬로미터, 평방킬로미터], km²: [제곱킬로미터, 평방킬로미터], ha: 헥타르, py: 평,
         mm3: [세제곱밀리미터, 입방밀리미터], mm³: [세제곱밀리미터, 입방밀리미터], cm3: [세제곱센티미터, 입방센티미터], cm³: [세제곱센티미터, 입방센티미터],
         m3: [세제곱미터, 입방미터, 루베], m³: [세제곱미터, 입방미터, 루베], km3: 세제곱킬로미터, km³: 세제곱킬로미터,
         μl: 마이크로리터, ml: [밀리리터, 밀리, 미리], dl: 데시리터, l: 리터, kl: 킬로리터, cc: [씨씨, 시시], gal: 갤런,
         μg: 마이크로그램, mcg: 마이크로그램, mg: [밀리그램, 밀리], g: [그램, 지, 그람], kg: [킬로그램, 킬로, 키로, 키로그램], t: 톤, lb: 파운드, lbs: 파운드,
         oz: 온스, ns: 나노초, μs: 마이크로초, ms: [밀리초, 밀리세컨드], s: 초, sec: 초, min: 분, h: 시간, hr: 시간,
         km/h: [킬로미터, 킬로미터퍼아워, 킬로미터퍼시간, 킬로], m/s: [미터, 미터퍼초, 미터퍼세컨드], mph: 마일, rpm: [알피엠, 분당회전수], fps: [프레임, 에프피에스],
         hz: 헤르츠, khz: 킬로헤르츠, mhz: 메가헤르츠, ghz: 기가헤르츠, thz: 테라헤르츠, db: 데시벨,
         kb: [킬로바이트, 킬로비트], mb: [메가바이트, 메가, 메가비트], gb: [기가바이트, 기가, 기가비트], tb: [테라바이트, 테라], pb: 페타바이트, bit: 비트,
         bps: [비피에스, 비트퍼초], kbps: [킬로비피에스, 킬로비트퍼초], mbps: [메가비피에스, 메가비트퍼초, 메가], gbps: [기가비피에스, 기가비트퍼초, 기가], px: 픽셀,
         v: 볼트, mv: 밀리볼트, kv: 킬로볼트, a: 암페어, ma: 밀리암페어, mah: [밀리암페어시, 밀리암페어아워, 밀리암페어], ω: 옴, kω: 킬로옴, mω: 메가옴,
         w: 와트, kw: 킬로와트, mw: [메가와트, 밀리와트], gw: 기가와트, wh: [와트시, 와트아워], kwh: [킬로와트시, 킬로와트아워], mwh: [메가와트시, 메가와트아워],
         gwh: [기가와트시, 기가와트아워], hp: 마력, j: 줄, kj: 킬로줄, cal: 칼로리, kcal: [킬로칼로리, 칼로리], n: 뉴턴, kn: 킬로뉴턴,
         pa: 파스칼, hpa: 헥토파스칼, kpa: 킬로파스칼, mpa: 메가파스칼, atm: 기압, mmhg: [밀리미터에이치지, 수은주밀리미터, 밀리미터수은주], mol: 몰}

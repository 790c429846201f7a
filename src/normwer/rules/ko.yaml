format: 2
name: ko
description: Korean, with Sino-Korean and native numbers. Scored by syllable; words by the reference's spaces.
extends: unspaced/base.yaml

scoring:
  segmenter: whitespace
  metrics: [cer, wer, ser]

steps:
  - name: brackets
    notes: [웃음, 박수, 음악, 기침, 잡음, 침묵]
    # A note has no polite ending and is no reply. What opens with an amount is no tag: 3<5, 7>2.
    speech: '=?-?[\d.]+[\p{L}%,、;].*|.*(?:[아어여해세네에예게데까지군나래고]요|니다|니까|죠)|[네예응]+'

  - name: numbers
    type: rules
    before: punctuation
    language: ko
    tidy: {" ": ""}
    context: touching
    parts:
      number: '(?>(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+)(?:\.[0-9]+)?)'
      # Counters that take native numerals: 세 명, but 삼 개월.
      counter: '명|개(?![월국년])|살|마리|시(?![즌리])|번째|가지|잔|병|권|달(?!러)|사람|군데|곳|켤레|그루|송이|척|채|벌|배|차례|바퀴'
      month_word: 월
      # What may stand between a number and its counter: 2~3명.
      other_amount: '(?:[~-][0-9]{1,2})?'
      range_start: '[0-9][년월일시분%]?'
    rules:
      - name: time
        match: '(?P<h>2[0-4]|[01]?[0-9]):(?:00|(?P<m>[0-5][0-9]))(?![0-9])'
        say: ["{h:counted}시{m:minutes}", "{h:cardinal}대{m:cardinal}"]
        example: 3:15에 -> 세 시 십 오 분 에
      - name: code
        match: '0[0-9]{1,3}(?:-[0-9]{3,4}){1,2}(?![0-9])'
        say: "{0:each.digit}"
        code: .+
        example: 02-123-4567 -> 영 이 일 이 삼 사 오 육 칠
      - name: fraction
        match: '(?P<a>[0-9]{1,4})/(?P<b>[0-9]{1,4})(?![0-9/])'
        say: "{b:cardinal}분의{a:cardinal}"
        example: 2/3 -> 삼 분 의 이
      - name: money
        match: '(?P<c>{currency})(?P<n>{number})(?P<s>[만억조])?'
        say: "{n:value}{s}{c:currency}"
        example: ₩5만 -> 오 만 원
      - name: irregular month
        kind: number
        match: '0?6|10'
        followed_by: ["{month_word}"]
        say: "{0:month}"
        example: 10월 -> 시 월
      - name: native numeral
        kind: number
        match: '[1-9][0-9]?'
        followed_by: ["{other_amount}{counter}"]
        say: "{0:counted}"
        example: 3명이 -> 세 명 이
      - name: number
        match: '1[만천백]|{number}'
        say: "{0:value}"
        code: '[0-9]{3,}'
        example: 3개월 -> 삼 개 월
      - name: unit
        match: '(?<=[0-9][만억]?){unit}(?![a-z0-9²])|%'
        say: ["{0:unit}", "{0}"]
        example: 15km -> 십 오 킬 로 미 터
      - name: range
        match: '[-~〜](?=[0-9])'
        preceded_by: ["{range_start}"]
        say: (에서|부터|대|)
        example: 3월~5월 -> 삼 월 에 서 오 월
      - name: sign
        match: '(?<![a-z-])-(?=[0-9])'
        say: (마이너스|영하)
        example: 기온 -5도 -> 기 온 마 이 너 스 오 도
    forms:
      value:
        - {match: '(?P<n>[0-9,]+)\.(?P<f>[0-9]+)', say: "{n:cardinal}(점|쩜){f:each.digit}", only: true}
        - {match: '0[0-9]+', say: "{0:each.digit}"}
        - {match: '1(?P<s>[만천백])', say: "(|일){s}", only: true}
        - {say: "{0:cardinal}"}
        - {match: '1[0-9]{2,4}|1[0-9]?,[0-9]{3}', say: "일{0:cardinal}"}
        - {match: '[1-9][0-9]?', say: "{0:native}"}
        - {match: '[0-9]{3,}', say: "{0:each.digit}"}
        - {match: '[0-9]', say: "{0:alone}"}
      counted:
        - {match: '0?(?P<n>[1-9][0-9]?)', say: "{n:native}"}
        - {say: "{0:cardinal}"}
        - {match: "1", say: 첫}
      native:
        - {match: "20", say: 스무, only: true}
        - {match: '(?P<t>[1-9])?(?:0|(?P<u>[1-9]))', say: "{t:tens}{u:ones}"}
      minutes:
        - {say: "{0:cardinal}분"}
        - {match: "30", say: 반}
    tables:
      digit: {0: [영, 공], 1: 일, 2: 이, 3: 삼, 4: 사, 5: 오, 6: 육, 7: 칠, 8: 팔, 9: 구}
      ones: {1: 한, 2: 두, 3: [세, 석], 4: [네, 넉], 5: 다섯, 6: 여섯, 7: 일곱, 8: 여덟, 9: 아홉}
      tens: {1: 열, 2: 스물, 3: 서른, 4: 마흔, 5: 쉰, 6: 예순, 7: 일흔, 8: 여든, 9: 아흔}
      alone: {0: 공, 1: 하나, 2: 둘, 3: 셋, 4: 넷}
      month: {6: [유, 육], 06: [유, 육], 10: [시, 십]}
      currency: {₩: 원, $: [달러, 불], €: 유로, £: 파운드, ¥: [엔, 위안]}
      unit: {"%": [퍼센트, 프로], mm: [밀리미터, 밀리], cm: [센티미터, 센티, 센치], m: 미터, km: [킬로미터, 킬로], m2: [제곱미터, 평방미터],
        m²: [제곱미터, 평방미터], km2: [제곱킬로미터, 평방킬로미터], km²: [제곱킬로미터, 평방킬로미터], mg: 밀리그램, g: [그램, 지],
        kg: [킬로그램, 킬로], ml: 밀리리터, l: 리터, km/h: [킬로미터, 킬로미터퍼아워], mph: 마일, hz: 헤르츠, mhz: 메가헤르츠,
        ghz: 기가헤르츠, mb: [메가바이트, 메가], gb: [기가바이트, 기가], °: 도, °c: [도, 도씨], °f: 도}

examples:
  - {text: 2011년 6월에 3명이, becomes: 이 천 십 일 년 유 월 에 세 명 이}
  - same: [15m이며, 십 오 미터 이며]
  - same: [1만 년 전, 일만 년 전]
  - same: ["3:30", 세 시 반]
  - same: [통행 금지, 통행금지]
  - same: ["\u1112\u1161\u11ab", 한]
  - different: [3개월, 사 개월]
  - different: [밑, 및]

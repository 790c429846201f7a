format: 2
name: ko
description: Korean, with Sino-Korean and native numbers, dates, times, money and measures. Scored by syllable; words by the reference's spaces.
depth: full
extends: ko/numbers.yaml

scoring:
  segmenter: whitespace
  metrics: [cer, wer, ser]

steps:
  - name: addresses
    tables:
      mark:
        {".": [닷, 점, 쩜], "@": [골뱅이, 앳, 엣], /: [슬래시, 슬래쉬], "-": [하이픈, 대시, 다시], _: [언더바, 언더스코어, 밑줄], ":": 콜론}
      label:
        {www: [더블유더블유더블유, 따따따], com: 컴, net: 넷, org: [오알지, 오그], co: [씨오, 시오], kr: 케이알, go: 지오, or: 오알, ac: 에이씨,
         naver: 네이버, daum: 다음, hanmail: 한메일, kakao: 카카오, nate: 네이트, gmail: [지메일, 쥐메일], google: 구글, yahoo: 야후,
         hotmail: 핫메일, outlook: 아웃룩, youtube: 유튜브}

  # With a capital, 5G is no weight.
  - name: networks
    type: rules
    before: lowercase
    tables:
      generation: {2: [이, 투], 3: [삼, 쓰리], 4: [사, 포], 5: [오, 파이브], 6: [육, 식스]}
    rules:
      - name: generation
        match: '(?<![\d.,A-Za-z])(?P<n>{generation}) ?G(?![A-Za-z])'
        say: "{n:generation}(지|쥐|g)"
        written: false
        final: true
        example: 5G 요금제 -> 오 지 요 금 제

  # Only its spaces tell the hesitation 음 from the 음 of 음악, and spacing must not change a score.
  # So it stays in the text, and may go unsaid.
  - name: hesitations
    type: rules
    before: spacing
    rules:
      - name: hesitation
        match: '(?<![\p{L}\p{N}])(?:어{1,3}|으?음{1,3}|흐음|엄)(?![\p{L}\p{N}])'
        say: ["{0}", ""]
        written: false
        example: 음, 맞아요 -> 음 맞 아 요

  - name: brackets
    notes: [웃음, 박수, 음악, 기침, 잡음, 침묵]
    # A note has no polite ending and is no reply. What opens with an amount is no tag: 3<5, 7>2.
    speech: '=?-?[\d.]+[\p{L}%,、;].*|.*(?:[아어여해세네에예게데까지군나래고]요|니다|니까|죠)|[네예응]+'

  # The sign of a company stands for its word.
  - name: abbreviations in brackets
    type: rules
    before: glosses
    tables:
      company: {주: 주식회사, 유: 유한회사, 사: 사단법인, 재: 재단법인}
    rules:
      - name: company
        match: '\((?P<kind>{company})\)'
        say: ["{kind}", "{kind:company}", ""]
        example: (주)한빛 -> 주 한 빛

examples:
  - {text: 2011년 6월에 3명이, becomes: 이 천 십 일 년 유 월 에 세 명 이}
  - same: [15m이며, 십 오 미터 이며]
  - same: [1만 년 전, 일만 년 전]
  - same: ["3:30", 세 시 반]
  - same: [2025-10-09, 이천이십오년 시월 구일]
  - same: [031-987-6543, 공삼일에 구팔칠에 육오사삼]
  - same: [음 그렇죠, 그렇죠]
  - same: [음 악, 음악]
  - same: [통행 금지, 통행금지]
  - same: ["\u1112\u1161\u11ab", 한]
  - different: [3개월, 사 개월]
  - different: [3일 동안, 나흘 동안]
  - different: [80km/h, 80km]
  - different: [음악, 악]
  - different: [밑, 및]

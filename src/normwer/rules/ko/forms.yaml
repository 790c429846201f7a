# How Korean says what the rules of numbers.yaml find, and the names of its units and currencies.
format: 2
extends: ../unspaced/base.yaml
steps:
  - name: numbers
    type: rules
    before: punctuation
    language: ko
    tidy: {" ": ""}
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

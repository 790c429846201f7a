format: 2
name: kn
description: Kannada.
depth: numbers
extends: shared/lakhs.yaml
steps:
  - name: numbers
    sources: [{num2words: kn}]
    parts: {ordinal_ending: '-?(?:ನೇ|ನೆಯ)', weak_vowel: 'ು', percent_first: ''}
    tables:
      sign: {",": &mark [ಬಿಂದು, ಪಾಯಿಂಟ್], ".": *mark, "-": ಮೈನಸ್, "%": ಪ್ರತಿಶತ}
      range: {"-": ರಿಂದ}
      numeral:
        {100: [ನೂರು, ಒಂದು ನೂರು], 200: [ಇನ್ನೂರು, ಎರಡು ನೂರು], 300: [ಮುನ್ನೂರು, ಮೂರು ನೂರು], 400: [ನಾನೂರು, ನಾನ್ನೂರು, ನಾಲ್ಕು ನೂರು],
         500: [ಐನೂರು, ಐದು ನೂರು], 900: [ಒಂಬೈನೂರು, ಒಂಬತ್ತು ನೂರು], 1000: [ಸಾವಿರ, ಒಂದು ಸಾವಿರ]}
      scale: {"00": ನೂರು, "000": ಸಾವಿರ, "00000": ಲಕ್ಷ, "0000000": ಕೋಟಿ}
      linking: {ನೂರು: [ನೂರ, ನೂರಾ], ಸಾವಿರ: ಸಾವಿರದ, ಲಕ್ಷ: [ಲಕ್ಷದ, ಲಕ್ಷ]}
      vowel_sign: {ಆ: ಾ, ಎ: ೆ, ಏ: ೇ, ಐ: ೈ, ಒ: ೊ}
      irregular_ordinal: {1: [ಮೊದಲನೇ, ಒಂದನೇ, ಮೊದಲ]}
      ordinal_word: {ು: ನೇ, ಸಾವಿರ: ಸಾವಿರನೇ}
    forms:
      # Never apart, or 21 lakhs would be num2words' words for 20.
      run_together: [{say: ["{0:sandhi}"], only: true}]
      percent: [{say: ["ಶೇಕಡಾ {0}", "{0} (ಪ್ರತಿಶತ|ಶೇಕಡಾ|ಪರ್ಸೆಂಟ್)"]}]
      sandhi: [{match: '(?P<a>.+ತ)್ತು\|(?P<b>ಮೂರು|ನಾಲ್ಕು)', say: ["{a}(್ತ|್){b}"]}]
      declined: [{match: '(?P<stem>.+)ನೇ', say: ["{stem}ನೆಯ"]}]
      attached: [{match: '(?P<stem>.+)ು\|(?P<b>ರ.*|ಕ್ಕ.+)', say: ["{stem}{b}"]}]
examples:
  - same: [೩, ಮೂರು]
  - same: ["3ನೇ", ಮೂರನೇ]
  - same: ["21", ಇಪ್ಪತ್ತೊಂದು]

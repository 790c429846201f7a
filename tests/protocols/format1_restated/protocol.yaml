format: 1
output: stored
report: none
sets:
  - {name: basic, profile: basic, reference: ref.txt, hypotheses: {system: system.txt}, read: {format: kaldi}, metrics: [wer]}
  - {name: sclite, profile: sclite, reference: ref.txt, hypotheses: {system: system.txt}, read: {format: kaldi}, metrics: [wer]}
  - {name: whisper-basic, profile: whisper-basic, reference: ref.txt, hypotheses: {system: system.txt}, read: {format: kaldi}, metrics: [wer]}
  - {name: whisper-en, profile: whisper-en, reference: ref.txt, hypotheses: {system: system.txt}, read: {format: kaldi}, metrics: [wer]}
  - {name: own, profile: own.yaml, reference: ref.txt, hypotheses: {system: system.txt}, read: {format: kaldi}, metrics: [wer]}

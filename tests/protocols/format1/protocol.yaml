format: 1
name: format1
output: stored
report: none
sets:
  - name: tiny
    profile: none
    reference: ref.txt
    hypotheses: {system: system.txt}
    read: {format: kaldi}
    metrics: [wer]
gates:
  - at_most: 20%

format: 1
name: extends-en
output: extends-en-results
report: none
sets:
  - name: visits
    profile: extends-en.yaml
    reference: ref.txt
    hypotheses: "{system}.txt"
    systems: [aspen, birch]
    read: {metadata: speakers.csv}
    metrics: [wer, cer, keywords=keywords.txt]
    by: speaker
gates:
  - {system: aspen, at_most: 15%}
  - {system: aspen, baseline: extends-en-baseline}

format: 1
name: standalone
output: standalone-results
report: none
sets:
  - name: visits
    profile: standalone.yaml
    reference: ref.txt
    hypotheses: "{system}.txt"
    systems: [aspen, birch]
    read: {metadata: speakers.csv}
    metrics: [wer, cer, keywords=keywords.txt]
    by: speaker
gates:
  - {system: aspen, at_most: 15%}
  - {system: aspen, baseline: standalone-baseline}

format: 1
output: stored
profile: none
systems: [old, new]
metrics: [wer]
report: none
sets:
  - {name: usual, reference: ref.trn, hypotheses: "{system}.trn"}
  - {name: asked, reference: ref.trn, hypotheses: "{system}.trn", significance: {resample: speaker}}
  - {name: untested, reference: ref.trn, hypotheses: "{system}.trn", significance: false}
gates:
  - {system: new, baseline: baseline, baseline_system: old}

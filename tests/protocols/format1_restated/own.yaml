extends: whisper-en
steps:
  - name: phrases
    rules: [{name: okay, match: '(?&start)ok(?&end)', to: okay}]

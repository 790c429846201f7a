name: meetings
extends: en
steps:
  - name: jargon
    type: replace
    words:
      repo: repository
      specs: specifications

format: 1
extends: death-can-wait
detachments:
  change:
    - {id: surgical-augmentation, has: {icu: 0, icw: 1}}
    - {id: field-hospital, has: {icu: 2}}

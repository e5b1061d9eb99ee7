format: 1
extends: death-can-wait
roles:
  change:
    - {id: nurse, decides: [surgery]}
    - {id: administrator, joins: executive}

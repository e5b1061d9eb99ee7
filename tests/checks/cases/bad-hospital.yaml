format: 1
extends: death-can-wait
capabilities:
  change:
    - {id: or, holds: 15}
    - {id: icu, holds: 6}
    - {id: icw, holds: 0}
    - {id: ncd, equipment: 0, personnel: 0}

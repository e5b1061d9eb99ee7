format: 1
extends: emergency-department
staff:
  change:
    - {id: doctor-b, mark: A}

format: 1
extends: emergency-department
grades:
  - {at_least: 9, name: Fair}
  - {at_least: 20, name: Good}
  - {name: Poor}

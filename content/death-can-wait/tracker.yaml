# The words of the deployment tracker. Its rows come from hospital.yaml, its columns from phases.yaml.
tracker:
  title: Deployment tracker
  instructions: >-
    When you send a block, write its **arrival day** (today + {{ tables.movement.travel_days }}) in
    its box. An OR or ward opens on the latest day in its row. It closes when its first block
    leaves, and a ward must be empty by then.
  note: |-
    A personnel block is {{ tables.support.people_per_block }} people.
    Room that you do not use is lost.

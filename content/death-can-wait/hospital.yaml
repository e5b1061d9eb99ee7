# What the hospital is made of. `equipment` and `personnel` are the blocks that must be moved.
capabilities:
  - id: or
    name: Operating room
    short: OR
    does: Surgeons stop bleeding and repair enough damage for the patient to travel.
    kind: or
    holds: 18  # hours a day
    equipment: 4
    personnel: 2
  - id: icu
    name: Intensive care unit
    short: ICU
    does: Gives constant care to the most badly hurt or ill, before and after surgery.
    kind: icu
    holds: 12  # beds
    dow_from: 7  # with this many patients, it rolls for DOW at the day's end
    equipment: 1
    personnel: 1
  - id: icw
    name: Intermediate care ward
    short: ICW
    does: Nurses stable patients, from those who must be watched to those who can walk.
    kind: icw
    holds: 20
    dow_from: 15
    equipment: 1
    personnel: 1

  # A section `needs` so many pieces and blocks for each group of open ORs and wards.
  # "started 6" rounds up and "full 6" rounds down. Of two ways to count, the higher holds.
  - id: cp
    name: Command Post
    short: CP
    does: Runs the hospital, deals with other units, and asks for evacuation.
    kind: support
    equipment: 4
    personnel: 5
    needs: {equipment: 1, personnel: 1, for_each: [started 6 clinical]}
  - id: ncd
    name: Nutrition Care
    short: NCD
    does: Feeds the staff, and gives patients the diets that help them heal.
    kind: support
    equipment: 5
    personnel: 2
    needs: {equipment: 2, personnel: 1, for_each: [full 6 clinical]}
  - id: laundry
    name: Laundry & Bath
    short: L&B
    does: Washes linen and provides showers, which keeps infection down.
    kind: support
    equipment: 4
    personnel: 2
    needs: {equipment: 1, personnel: 1, for_each: [full 2 wards]}
  - id: plx
    name: Pharmacy, Lab, X-ray
    short: PLX
    does: Supplies the drugs, tests and pictures on which diagnosis and treatment rest.
    kind: support
    equipment: 4
    personnel: 2
    needs: {equipment: 1, personnel: 1, for_each: [full 1 or, full 4 wards]}
  - id: maintenance
    name: Maintenance
    short: Maintenance
    does: "Two trades of mechanic: one for vehicles and generators, one for medical devices."
    kind: support
    equipment: 4
    personnel: 4
    needs: {equipment: 1, personnel: 1, for_each: [started 6 clinical]}
  - id: lsa
    name: Life Support Area
    short: LSA
    does: Houses the staff, so that both the day and the night shift can sleep.
    kind: quarters
    holds: 80  # sleepers for each piece
    equipment: 5
    personnel: 0

detachments:
  - id: field-hospital
    name: Field Hospital
    has: {or: 2, icu: 1, icw: 1}
  - id: surgical-augmentation
    name: Surgical Augmentation
    has: {or: 2, icu: 2}
  - id: medical-augmentation
    name: Medical Augmentation
    has: {icu: 1, icw: 1}
  - id: icw-augmentation
    name: ICW Augmentation
    has: {icw: 3}
  - id: hospital-center
    name: Hospital Center
    has: {cp: 1, ncd: 1, laundry: 1, plx: 1, maintenance: 1, lsa: 1}

# Expectant casualties die on this detachment's track.
headquarters: hospital-center

# Every track runs from 0 to its `max`. Fatigue and deaths wrap; the others stop.
tracks:
  training: {name: Training, max: 6}
  equipping: {name: Equipping, max: 6}
  manning: {name: Manning, max: 6}
  morale: {name: Morale, max: 10}
  fatigue: {name: Fatigue, max: 9}
  mascal_training: {name: MASCAL training, max: 4}
  declared_mascals: {name: Declared MASCALs, max: 4}
  deaths: {name: Deaths, max: 9}

# Cards ask about these with `if: coordinated with <id>`.
partners:
  - id: aeromedical
    name: Aeromedical evacuation team
    does: An Air Force team that arranges flights out of the theater, and the care on board.
  - id: medical-battalion
    name: Multifunctional medical battalion
    does: Keeps the hospital stocked with medical supplies.
  - id: blood
    name: Blood detachment
    does: Delivers blood and blood products.
  - id: engineers
    name: Engineers
    does: Prepare the ground for the hospital, and improve it afterward.
  - id: mortuary
    name: Mortuary affairs
    does: Receives and cares for the remains of the dead.
  - id: military-police
    name: Military police
    does: Guard wounded prisoners, and can help to protect the site.
  - id: sustainment
    name: Sustainment brigade
    does: Brings food, water, fuel, building materials and repair parts.
  - id: public-affairs
    name: Public affairs
    does: Deals with the press.

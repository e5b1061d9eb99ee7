# Drawn once a quarter, before the hospital deploys.
# `text` is story only: the rule text is worded from `effects`. `discuss` is for the facilitator.
decks:
  situation:
    name: Situation
    kind: situation
    color: "#5A6B1C"
    icon: flag
    cards:
      - id: extra-training
        title: Extra field exercise
        text: A canceled tasking frees a week to raise the tents again.
        effects:
          - training: +1
        discuss: Which task would we train with one more week?

      - id: mobile-training-team
        title: Visiting instructors
        text: A mobile team coaches your mechanics on the generators.
        effects:
          - equipping: +1
          - points: +1
        discuss: Which equipment does only one of our soldiers know how to run?

      - id: chaplain-event
        title: Chaplain's retreat
        text: The chaplain talks you into a weekend in the hills.
        effects:
          - morale: +1
        discuss: What builds trust in a unit before it deploys?

      - id: medical-screening
        title: Screening failures
        text: The readiness screening finds soldiers who cannot deploy.
        effects:
          - manning: -1
        discuss: Who in our unit could not deploy today, and who would take their place?

      - id: training-review
        title: Commander's review
        text: After the quarterly brief, trauma lanes go on the calendar.
        effects:
          - training: +1
        discuss: How do we know that we are trained, and not merely busy?

      - id: supply-review
        title: Stock count
        text: A full layout shows what has expired in time to replace it.
        effects:
          - equipping: +1
        discuss: What in our sets expires soonest?

      - id: filler-requests
        title: Fillers named
        text: Your requests for surgeons and nurses come back with names.
        effects:
          - manning: +1
        discuss: Do we know who our fillers are, and do they know us?

      - id: family-celebration
        title: Family day
        text: The family group turns the motor pool into a picnic ground.
        effects:
          - morale: +1
        discuss: What do families need to hear before we leave?

      - id: equipment-fielding
        title: New equipment
        text: New ventilators arrive, and the vendor stays to teach.
        effects:
          - training: +1
          - points: +1
        discuss: What else must change when a new device arrives?

      - id: filler-exercise
        title: Fillers in the field
        text: Your clinicians leave their clinics to train beside you.
        effects:
          - manning: +1
        discuss: What must a clinician learn to work in our tents?

# The facilitator's guide. Its questions are the cards' `discuss`, and its phases the calendar's.
briefing: >-
  You command a field hospital in support of a force that is about to fight. Your surgeons, nurses
  and equipment are the first full hospital that a wounded soldier will reach.

  Transport is short, and the casualties will not wait until you are ready. Aircraft will take
  patients to the rear when they can. When the front moves, you may have to follow it without ever
  shutting your doors.

  Your mission is to keep your patients alive and your staff on their feet. Some will die whatever
  you do. Decide what opens first, who gets a bed, and when to call for help.

facilitator:
  title: Facilitator's guide
  timetable:
    opening:
      - {id: briefing, name: Read the briefing, minutes: 5}
      - {id: set-up, name: Set up and walk through a day, minutes: 15}
    minutes_per_quarter: 3
    minutes_per_day: 6
    closing:
      - {id: review, name: After-action review, minutes: 30}

  chapters:
    - id: briefing
      title: Briefing
      blocks:
        - figure: briefing
        - text: >-
            **To win,** end day {{ last_day }} with **fewer than {{ death_limit }} deaths.**
            {% if has.handover %}Each full {{ handover.patients_per_death }} patients still in your
            care then count as one more.{% endif %}
        - note: >-
            This is training fiction, not doctrine or clinical guidance. Its units, events and
            numbers are made to start a conversation. Do not plan a real mission from them.

    - id: session
      title: Running the session
      blocks:
        - heading: Before the class
        - list:
            - Read the rulebook, and play the first few turns alone.
            - Lay out a placemat, {% if has.move %}a tracker, {% endif %}cubes, dice and a set of cards for
              each hospital. A small team can share one and argue over each choice.
            - Print a record sheet and an after-action page for each hospital.
        - heading: During play
        - list:
            - Read the briefing aloud. Then call each step of the first turns from the rhythm card.
            - When a card hurts, or starts an argument, ask its question. Save the rest for later.
            - Have each team fill in its record sheet at the end of every turn.
            - If time runs short, cut play before you cut the review.
        - heading: Timetable
        - figure: timetable
          caption: These times are estimates. A first game is slower, so add breaks and some slack.

    - id: questions
      title: Discussion questions
      if: has.questions
      blocks:
        - figure: questions

    - id: record
      title: Record sheet
      own_page: yes
      columns: 1
      blocks:
        - text: "Hospital: ______________________     Fill in a row as each turn ends.{% if has.two_sites %} Count both sites together.{% endif %}"
        - text: "**Deaths so far** is Total deaths plus every detachment's death track."
        - figure: record-sheet

    - id: review
      title: After-action review
      own_page: yes
      columns: 1
      blocks:
        - text: "Hospital: ______________________     Deaths: ________     To win: fewer than {{ death_limit }}"
        - write_in: "**What was your plan?** Say what you meant to protect, and what you chose to risk."
          lines: 4
        - write_in: "**What happened?** Find your worst day on the record sheet. What led up to it?"
          lines: 4
        - write_in: "**Which deaths could you have prevented,** and which were the dice? What did you know at the time?"
          lines: 4
        - write_in: "**Where does the game differ from your unit?** What does it make too easy, or leave out?"
          lines: 4
        - write_in: "**What will you keep doing?**"
        - write_in: "**What will you change?** Name the task, who owns it, and the date that it is due."

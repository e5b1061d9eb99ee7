# The words of the sequence of play. The rules fix the steps and their order.
# Numbers in {{ }} are filled in from the other files, and **stars** make bold.
sequence:
  arrive:
    title: Patients arrive
    text: >-
      Roll the radioed patient's **condition** and admit them.
      {% if arrivals.unannounced %}Then roll again: on **{{ arrivals.unannounced }}** another comes.
      Roll their specialty, severity and condition.{% endif %}
      **To admit:** mark a free row of the patient display, and put its counter in Triage.
      No free row? Turn the patient away and **lose {{ costs.turned_away }}**.
  radio:
    title: Radio report
    text: >-
      Roll **specialty** and **severity** for next turn's patient. Mark them on the game display.
      {% if reroutes %}With several players, each may now **reroute** that patient.{% endif %}
  assign:
    title: Assign staff
    text: >-
      Put each person in one place. **Operate:** a patient, a doctor and a nurse in an open room, with
      up to {{ largest_team }} in all, and one piece of equipment. **Tend:** beside a patient in Triage.
      **Rest:** on a cot. Anyone else stands by in Triage.
      On **turn {{ day.second_shift }}**, change shifts first (see the game display).
  tire:
    title: Fatigue
    text: >-
      Everyone in an operation **gains** the fatigue of its severity. Everyone on a cot
      **recovers {{ rest.recovers }}**. Triage changes nothing. A marker stops at either end of its track.
  operate:
    title: Operate
    text: >-
      Roll for each operation. **Success:** gain its points; the patient leaves, so clear their row.
      **Failure:** lose {{ costs.failure }}; the patient worsens one space. Equipment spends a use either way.
  triage:
    title: Triage
    text: >-
      Take each patient in Triage once. **In {{ arrest.name }}:** roll to resuscitate. On a failure, or with no
      helper, the patient dies: **lose {{ costs.death }}** and clear their row. **Any other** worsens one
      space{% if held %}, unless tended while {{ held }}{% endif %}.
  close:
    title: Clean up
    text: >-
      Return patients from the rooms to Triage.
      {% if cleaning %}Take off the old cleaning markers, then put one in each room that was used and says
      “Clean after use”.{% endif %}
      Roll if the turn track shows dice. If the game goes on, advance the turn.

# The reminders on the map, the displays and the sequence of play.
notes:
  triage: >-
    A waiting patient worsens one space each turn{% if held %}, unless someone **tends** them while
    {{ held }}{% endif %}. In {{ arrest.name }}, up to {{ arrest.helpers }} may help to **resuscitate**.
  standby: Any number. Fatigue does not change.
  rest: Each **recovers {{ rest.recovers }}** fatigue.
  radio: >-
    Next turn's patient. When they arrive, roll their condition and move these markers to their row.
  reroute: >-
    Set this to **1** at each report. To **reroute**, flip one of your counters, lower yours by 1 and raise
    another player's by 1. Each ambulance brings one patient as marked.
  shifts: >-
    **Turn {{ day.second_shift }}, before you assign staff:** the second shift comes on, at fatigue 0.
    Send each of the first shift home, or keep them for good{% if costs.overtime %} and
    **lose {{ costs.overtime }}** for each, once{% endif %}. Their fatigue stays as it is.
  score: Your score is **gained minus lost**. Past 99, flip the tens marker and start again from 0.
  equipment: Uses left. Each piece joins one operation a turn.
  staff: >-
    One marker a row, starting on **0**. In an operation, each person adds their **skill** in the
    patient's specialty and the **modifier** above their marker, even if that comes to less than 0.
  patients: >-
    Three markers a patient: roll one die for each table. When a patient **worsens**, move the
    condition marker one space right. Flip the patient's counter while they are in {{ arrest.name }}.
  operation: >-
    Add **one die**, each person's **skill** and **fatigue** modifier, and the modifiers of the **room**, the
    **equipment** and the patient's **condition**. Reach the **need** to succeed.
    {% if always_fails %}A roll of {{ always_fails }} always fails.{% endif %}
    You cannot operate on a patient in {{ arrest.name }}.
  resuscitation: >-
    Up to {{ arrest.helpers }} may help. Add **one die**, **{{ arrest.doctor }}** for each doctor,
    **{{ arrest.nurse }}** for each nurse, and their **fatigue** modifiers.
    On **{{ arrest.need }} or more**, the patient is back to {{ last_condition }}.
    {% if always_fails %}A roll of {{ always_fails }} always fails.{% endif %}

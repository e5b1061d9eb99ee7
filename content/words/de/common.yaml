# German. Model-translated, and not reviewed by a person.
list:
  comma: "{first}, {second}"
  and: "{first} und {second}"
  or: "{first} oder {second}"
decimal: "{whole},{fraction}"

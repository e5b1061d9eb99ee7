# Phrases that every kit uses. Each is whole, with {slots} to fill in and **bold**.
# A phrase that depends on a number gives its plural forms, which the slot {n} chooses between.
list:
  comma: "{first}, {second}"
  and: "{first} and {second}"
  or: "{first} or {second}"
decimal: "{whole}.{fraction}"

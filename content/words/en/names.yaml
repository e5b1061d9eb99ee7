# Several of each kind of OR or ward, from its short name. Other phrases get these as
# {ors}, {icus} and {icws}.
plural:
  or: "{name}s"
  icu: "{name}s"
  icw: "{name}s"

# The field hospital's situation and casualty cards. Each effect has its own words.
day: "**DAY {n}** · {id}"
spend: THEN SPEND
points: {one: "{n} point", other: "{n} points"}
any: any
bonus: bonus

format: 1
extend: death-can-wait
death_limit: 120

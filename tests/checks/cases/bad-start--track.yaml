format: 1
extends: death-can-wait
tracks:
  morale: {starts_at: 12, wraps: yes}

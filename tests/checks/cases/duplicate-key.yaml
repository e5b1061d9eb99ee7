format: 1
extends: death-can-wait
title: First
tables:
  dow:
    rows:
      3: {icu: 2}
      03: {icu: 1}
Title: Second

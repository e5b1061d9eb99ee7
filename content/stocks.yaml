# Card stock. The Avery figures are those of the gLabels templates.
# `origin` runs from the page's top left to the first card's; `pitch` from one card to the next.
format: 1
title: Stocks
stocks:
  - id: avery-5371
    name: Avery 5371
    also: [avery-5871, avery-8371, avery-8871]
    paper: letter
    card: 3.5 x 2 in
    columns: 2
    rows: 5
    origin: 0.75 x 0.5 in
    pitch: 3.5 x 2 in
  - id: avery-8373
    name: Avery 8373
    also: [avery-5881, avery-8869]
    paper: letter
    card: 3.5 x 2 in
    columns: 2
    rows: 4
    origin: 0.5 x 0.75 in
    pitch: 4 x 2.5 in
  - id: avery-c32011
    name: Avery C32011
    paper: a4
    card: 85 x 54 mm
    columns: 2
    rows: 5
    origin: 15 x 13.5 mm
    pitch: 95 x 54 mm
  - id: avery-l7414
    name: Avery L7414
    paper: a4
    card: 90 x 52 mm
    columns: 2
    rows: 5
    origin: 15 x 18.5 mm
    pitch: 90 x 52 mm
  - id: avery-5388
    name: Avery 5388
    also: [avery-5386]
    paper: letter
    card: 5 x 3 in
    columns: 1
    rows: 3
    origin: 1.75 x 1 in
    pitch: 5 x 3 in
  - id: avery-5389
    name: Avery 5389
    paper: letter
    card: 6 x 4 in
    columns: 1
    rows: 2
    origin: 1.25 x 1.25 in
    pitch: 6 x 4.5 in
  - id: plain-letter
    name: plain Letter card
    also: [letter]
    paper: letter
    card: 3.5 x 2 in
    columns: 2
    rows: 5
    origin: 0.75 x 0.5 in
    pitch: 3.5 x 2 in
    perforated: no
  - id: plain-a4
    name: plain A4 card
    also: [a4]
    paper: a4
    card: 3.5 x 2 in
    columns: 2
    rows: 5
    origin: 16.1 x 21.5 mm
    pitch: 3.5 x 2 in
    perforated: no
  - id: poker-letter
    name: plain Letter card, poker size
    also: [poker]
    paper: letter
    card: 2.5 x 3.5 in
    columns: 3
    rows: 2
    origin: 0.5 x 2 in
    pitch: 2.5 x 3.5 in
    perforated: no
  - id: poker-a4
    name: plain A4 card, poker size
    also: [poker]
    paper: a4
    card: 2.5 x 3.5 in
    columns: 3
    rows: 3
    origin: 9.75 x 15.15 mm
    pitch: 2.5 x 3.5 in
    perforated: no
  - id: index-letter
    name: plain Letter card, index size
    also: [index]
    paper: letter
    card: 5 x 3 in
    columns: 1
    rows: 3
    origin: 1.75 x 1 in
    pitch: 5 x 3 in
    perforated: no
  - id: index-a4
    name: plain A4 card, index size
    also: [index]
    paper: a4
    card: 5 x 3 in
    columns: 1
    rows: 3
    origin: 41.5 x 34.2 mm
    pitch: 5 x 3 in
    perforated: no
  - id: large-letter
    name: plain Letter card, large size
    also: [large]
    paper: letter
    card: 3.5 x 5 in
    columns: 2
    rows: 2
    origin: 0.75 x 0.5 in
    pitch: 3.5 x 5 in
    perforated: no
  - id: large-a4
    name: plain A4 card, large size
    also: [large]
    paper: a4
    card: 3.5 x 5 in
    columns: 2
    rows: 2
    origin: 16.1 x 21.5 mm
    pitch: 3.5 x 5 in
    perforated: no
  - id: half-page-letter
    name: plain Letter card, half page
    also: [half-page]
    paper: letter
    card: 7 x 5 in
    columns: 1
    rows: 2
    origin: 0.75 x 0.5 in
    pitch: 7 x 5 in
    perforated: no
  - id: half-page-a4
    name: plain A4 card, half page
    also: [half-page]
    paper: a4
    card: 7 x 5 in
    columns: 1
    rows: 2
    origin: 16.1 x 21.5 mm
    pitch: 7 x 5 in
    perforated: no

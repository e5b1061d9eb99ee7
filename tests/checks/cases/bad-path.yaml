format: 1
title: Example
decks:
  prompts:
    cards:
      - {id: above, title: Above, image: ../photo.png}
      - {id: drive, title: Drive, image: C:\maps\photo.png}
      - {id: absent, title: Absent, image: absent.png}

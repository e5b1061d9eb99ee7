format: 1
title: Example
fonts: [photo.png]
decks: {prompts: {cards: [{id: crossing, title: Crossing 川}]}}

format: 1
extends: death-can-wait
decks:
  situation:
    cards:
      - {id: mail, title: Late mail, text: Lose two morale., effects: [morale: -1]}
      - {id: range, title: Range day, text: Training +1 for all.}
      - {id: fine, title: Fine, text: 3 training days pay off. Gain 1 morale., effects: [morale: +1]}

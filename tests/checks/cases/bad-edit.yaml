format: 1
extends: death-can-wait
partners:
  remove: engineers, blood
phases:
  change:
    - id: deploy
      steps: {add: [spend]}
decks:
  operations:
    remove: [wrong-ration, mud]
    chnage: []
    add: []
    change:
      - {title: No id}
      - {id: mud, title: Gone}
      - {id: award, copies: 2}
      - {id: award, copies: 3}

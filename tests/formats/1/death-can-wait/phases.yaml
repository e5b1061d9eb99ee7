# The calendar. Each turn runs its phase's steps in the order given here.
# `days` are days of the game. `turns` count from the phase's own start: 3+ is its third turn on.
phases:
  - id: prepare
    name: Prepare
    quarters: 4
    deck: situation
    points: 2
    steps: [draw, spend]

  - id: deploy
    name: Deploy
    days: 1-7
    deck: deployment
    move_to: main
    steps:
      - arrivals
      - {do: declare, turns: 5+}
      - move
      - {do: support, turns: 3+}
      - {do: draw, turns: 3+}
      - {do: admit, turns: 3+}
      - {do: fatigue, turns: 3+}
      - {do: dow, turns: 3+}
      - {do: evacuate, turns: 3+}
    evacuation:
      - {turns: 6+, dice: 2d20}

  - id: operate
    name: Operate
    days: 8-15
    deck: operations
    steps:
      - arrivals
      - declare
      - move
      - {do: support, until_established: yes}
      - draw
      - admit
      - fatigue
      - dow
      - evacuate
    evacuation:
      - {dice: 3d20+1d12}

  - id: relocate
    name: Relocate
    days: 16-23
    deck: deployment
    reshuffle: yes
    resets: [coordination, mascal_training]
    move_to: forward
    receiving_from: 5  # casualties go to the forward site from this phase's fifth turn
    steps: [arrivals, declare, move, support, draw, admit, fatigue, dow, evacuate]
    evacuation:
      - {site: main, turns: 1-4, dice: 5d20}
      - {site: main, turns: 5+, dice: 2d20}
      - {site: forward, turns: 4-6, dice: 2d20}
      - {site: forward, turns: 7+, dice: 3d20+1d12}

  - id: operate-forward
    name: Operate
    days: 24-30
    deck: operations
    steps:
      - arrivals
      - declare
      - move
      - {do: support, until_established: yes}
      - draw
      - admit
      - fatigue
      - dow
      - evacuate
    evacuation:
      - {dice: 3d20+1d12}
      - {site: other, dice: 2d20}  # the site left behind, until it is empty

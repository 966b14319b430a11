# Two cutters plot a pass, and trade beams. Run it with --plugin drift.ts.
title: The flyby
seed: flyby-1
rules: [drift]
ships:
  - id: skua
    side: blue
    at: [0, 0]
    velocity: [0, 4]
    thrust: 3
    hull: 10
    weapons:
      - { id: lance, type: beam, dice: 3, arc: fore }
      - { id: turret, type: beam, dice: 2 }
  - id: petrel
    side: red
    at: [6, 18]
    velocity: [0, -2]
    heading: 180
    screen: 1
    hull: 8
    weapons: [{ id: turret, type: beam, dice: 3 }]
orders:
  - plot: { ship: skua, burn: 3 }
  - plot: { ship: petrel, turn: 90, burn: 2 }
  - end-turn
  - fire: { ship: skua, target: petrel, weapons: all }
    rolls: { beam: [6, 4, 5] }
  - fire: { ship: petrel, target: skua, weapons: all }
    rolls: { beam: [4, 1] }
  - end-turn

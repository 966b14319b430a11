# A cutter shoots out a runner's engines, under the example ruleset. Run it with --plugin picket.ts.
title: The blockade
seed: blockade-1
rules:
  - picket
  - hard-hits
  - selective-targetting
  - house-rules:
      rules:
        - { name: a burst tube, on: miss, when: { weapon.type: torpedo }, damage: { firer: 2 } }
ships:
  - id: sentry
    side: blue
    at: [2, 2]
    hull: 14
    screen: 2
    weapons:
      - { id: chaser, type: cannon, range: 6, damage: 6 }
      - { id: tube, type: torpedo, range: 3, damage: 8 }
  - id: runner
    side: red
    at: [7, 4]
    speed: 3
    hull: 16
    screen: 3
    systems: { bridge: 1, impulse: 3, cargo: 8, excess-damage: 2 }
    weapons: [{ id: stinger, type: cannon, range: 4, damage: 3 }]
orders:
  - sail: { ship: sentry, to: [4, 3] }
  - fire: { ship: sentry, target: runner, weapons: all, aim: { chaser: 6 } }
    rolls: { gun: [5, 9] }
  - fire: { ship: runner, target: sentry, weapons: all }
    rolls: { gun: [7] }
  - end-turn

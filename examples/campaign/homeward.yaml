# The second battle. Its blue ships are those that ambush.yaml left, the prize among them.
title: Homeward with the prize
rules: [span, damage-chart]
seed: homeward

ships:
  - from:
      file: ambush.jsonl
      side: blue
      ships: { magpie: { at: [1, -2] }, lantern: { at: [2, 0] } }
    at: [0, 0]
  - {
      id: shrike,
      name: Shrike,
      from: ../ships/fleet.yaml#cutter,
      side: red,
      at: [1, 6],
      arrives: 2,
    }

orders:
  # A night's work between the battles.
  - repair: { ship: warden, hull: 3, systems: { forward-hull: 2 }, weapons: [ventral] }
  - repair: { ship: magpie, systems: { impulse: 1 } }

  # Round 1. With an engine, the prize answers its helm.
  - helm: { ship: magpie, move: 2 }
  - end-round

  # Round 2. Shrike comes after it, and meets the prize's gun and the repaired turret.
  - fire: { ship: magpie, target: shrike, weapons: [chaser] }
    rolls: { gunnery: [9] }
  - fire: { ship: warden, target: shrike, weapons: [ventral] }
    rolls: { gunnery: [10] }

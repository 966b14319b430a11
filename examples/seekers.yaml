# Heron's plasma breaks Mastiff's bow shield. An anti-drone round stops one drone, but the swordfish
# beside it gets its shot, and aims through the gap at the bridge.
title: Through the gap
seed: gap-1
rules:
  - impulse
  - seeking-weapons
  - hard-hits
  - selective-targetting: { intelligentSwordfish: true }

ships:
  - id: heron
    side: blue
    at: '1010'
    facing: D
    shields: [24, 18, 14, 14, 14, 18]
    systems: { bridge: 2, left-warp: 8, right-warp: 8, impulse: 2, aft-hull: 6, excess-damage: 4 }
    weapons:
      - { id: tube, type: plasma, warhead: S, arcs: FA }
      - { id: port, type: drone-rack, drones: [IV, I, I] }
      - { id: starboard, type: drone-rack, drones: [intelligent-swordfish, I, I] }
  - id: mastiff
    side: red
    at: '1018'
    facing: A
    speed: 8
    shields: [24, 20, 16, 16, 16, 20]
    systems: { bridge: 1, left-warp: 9, right-warp: 9, impulse: 2, aft-hull: 8, excess-damage: 4 }
    weapons:
      - { id: bow, type: phaser-1, arcs: FA }
      - { id: chin, type: phaser-1, arcs: FA }
      - { id: guard, type: add }

orders:
  - launch: { ship: heron, weapon: tube, target: mastiff }
  - launch: { ship: heron, weapon: port, target: mastiff }
  - launch: { ship: heron, weapon: starboard, target: mastiff }
  - advance: { impulses: 6 }

  # At range 1 the phasers do 8 and 5, which take 6 off the torpedo's 30.
  - fire: { ship: mastiff, target: heron-tube-1, weapons: [bow, chin] }
  - advance: { impulses: 5 }
    rolls: { hit: [1, 3] }

  # Both drones are 2 hexes off. Mastiff picks the one with the warhead.
  - fire: { ship: mastiff, target: heron-port-1, weapons: [guard] }
  - advance:
    rolls: { hit: [2] }

  # It misses the swordfish, whose phaser does 4, all to row 2.
  - fire: { ship: mastiff, target: heron-starboard-1, weapons: [guard] }
  - fire: { ship: heron-starboard-1, target: mastiff, weapons: [phaser], aim: 2 }
  - advance:
    rolls: { hit: [5, 1] }

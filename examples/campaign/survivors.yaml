ships:
  - id: warden
    name: Warden of Ash
    side: blue
    systems:
      bridge: 1
      forward-hull: 5
      impulse: 2
      excess-damage: 4
    lost:
      phaser: 1
      forward-hull: 3
    at:
      - 0
      - 0
    initiative: 6
    gunnery: 16
    hull: 36
    armor: 2
    weapons:
      - {id: dorsal, type: laser, mount: turret, damage: 3, maxDamage: 12, range: [4, 8, 12]}
      - {id: ventral, destroyed: true, type: laser, mount: turret, damage: 3, maxDamage: 12, range: [4, 8, 12]}
    built:
      hull: 40
      systems: {bridge: 1, forward-hull: 8, impulse: 2, excess-damage: 4}
  - id: magpie
    name: Magpie
    side: blue
    systems:
      bridge: 1
      cargo: 5
      impulse: 0
      excess-damage: 2
    lost:
      impulse: 2
      cargo: 1
    at:
      - 0
      - 4
    initiative: 9
    gunnery: 15
    hull: 21
    immobile: true
    enginesLost: true
    weapons:
      - {id: chaser, type: laser, mount: turret, damage: 3, maxDamage: 12, range: [4, 8, 12]}
    built:
      hull: 24
      systems: {bridge: 1, cargo: 6, impulse: 2, excess-damage: 2}
  - id: lantern
    name: Lantern
    side: blue
    at:
      - 3
      - 4
    initiative: 12
    gunnery: 17
    hull: 20
    weapons:
      - {id: bow, type: laser, mount: turret, damage: 3, maxDamage: 12, range: [4, 8, 12]}

# The ships of the questions in this folder. Each scenario gives both sides the same ones.
ships:
  # For span. It has one weapon, so a salvo takes two ships, and so needs comms.
  - id: corvette
    side: blue
    at: [0, 0]
    initiative: 6
    gunnery: 20
    hull: 20
    armor: 18
    comms: false
    weapons:
      - { id: laser, type: laser, mount: turret, damage: 5, maxDamage: 25, range: [6, 12, 18] }

  # Its armor stops all but 1 of a laser's best hit.
  - { id: ironclad, from: ships.yaml#corvette, armor: 24, hull: 8 }

  # For impulse.
  - id: frigate
    side: blue
    at: '0502'
    weapons:
      - { id: disruptor, count: 4, type: disruptor }
    systems:
      bridge: 2
      auxiliary-control: 1
      forward-hull: 8
      aft-hull: 8
      left-warp: 8
      right-warp: 8
      impulse: 3
      battery: 2
      lab: 3
      excess-damage: 4

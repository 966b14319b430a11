# The ships of the questions in this folder. Each scenario gives both sides the same ones.
parts:
  - &laser { type: laser, mount: turret, damage: 4, maxDamage: 16, range: [4, 8, 12] }
  - &cannon { type: mass-cannon, mount: fixed, damage: 5, maxDamage: 25, range: [3, 6, 9] }

ships:
  # For span: quick and thin, and slow and armored.
  - id: corvette
    initiative: 12
    gunnery: 17
    piloting: 10
    move: 3
    maxMove: 5
    hull: 24
    armor: 3
    weapons:
      - { <<: *laser, id: laser, count: 2 }

  - id: destroyer
    initiative: 7
    gunnery: 19
    piloting: 7
    move: 2
    maxMove: 3
    turnRate: 60
    hull: 40
    armor: 8
    shields: 4
    weapons:
      - { <<: *cannon, id: cannon }
      - { <<: *laser, id: laser, count: 2 }

  - id: refitted-destroyer
    from: ships.yaml#destroyer
    weapons:
      - { <<: *cannon, id: cannon, autofire: true }
      - { <<: *laser, id: laser, count: 2, autofire: true }

  # For impulse. Its 19 points of power will not pay for speed, overloads and EW all at once.
  - id: frigate
    sizeClass: 4
    moveCost: 0.5
    turnMode: B
    speed: 10
    shields: [12, 10, 8, 8, 8, 10]
    systems:
      bridge: 1
      auxiliary-control: 1
      forward-hull: 3
      aft-hull: 3
      left-warp: 8
      right-warp: 8
      impulse: 3
      battery: 2
      excess-damage: 2
    weapons:
      - { id: disruptor, type: disruptor, arcs: FA, count: 2 }
      - { id: phaser, type: phaser-1, count: 4 }

# A weapon, a system and a row of the chart that the standard rules do not have.
title: The harpoon trial
seed: harpoon-1
rules:
  - impulse:
      weapons:
        harpoon:
          kind: hit-or-miss
          box: torpedo
          worth: 25
          dice: 1d6
          bands: [2, 6, 10]
          hit: [5, 4, 2]
          modes:
            - { name: standard, range: [1, 10], damage: [7, 6, 4] }
            - { name: barbed, range: [1, 6], damage: [11, 9], hitBonus: -1 }
  - damage-chart:
      systems: [sickbay]
      rows:
        7: [sickbay*, cargo, forward-hull, any-warp, any-weapon, excess-damage]

ships:
  - id: whaler
    side: blue
    at: '0508'
    systems: { bridge: 1, center-hull: 6, excess-damage: 2 }
    weapons:
      - { id: bow, type: harpoon, arcs: [FA] }
  - id: hulk
    side: red
    at: '0504'
    shields: [6, 6, 6, 6, 6, 6]
    systems: { bridge: 1, sickbay: 4, cargo: 5, aft-hull: 4, excess-damage: 2 }

orders:
  - fire: { ship: whaler, target: hulk, weapons: [bow], mode: barbed }
  - advance: {}
    rolls: { hit: [3], chart: [7, 7, 8] }

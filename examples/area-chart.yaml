# A mine hits the bow, and what the area cannot take spreads to the next.
title: A mine under the bow
seed: bow-1
rules: [impulse, hard-hits, area-chart]
ships:
  - id: dredger
    side: blue
    at: '0610'
    systems: { bridge: 1, auxiliary-control: 1, forward-hull: 2, cargo: 8, excess-damage: 3 }
orders:
  - damage: { ship: dredger, amount: 9 }
    rolls: { chart: [3], spread: [5] }

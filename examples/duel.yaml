# Photons against plasma, with every module and nowhere to run. To play it against a captain:
#
#   enfilade run examples/duel.yaml --view duel.html
#
# The Lodestar has to reach 8 hexes with overloads, and three torpedoes are in the way. A weasel
# draws them off, but only from a ship at speed 4 or less: `decelerate` first. The Salamander has
# to launch and then keep away while it rearms, and the walls are close.
# For disruptors and drones, put `jackdaw` in place of either ship, in its goal too.
title: The Lodestar and the Salamander
seed: duel-1
rules:
  - impulse
  - movement: { map: [42, 30], walls: true }
  - energy
  - seeking-weapons
  - reserve-power
  - manoeuvres
  - tractors
  - shuttles
  - boarding
  - hard-hits
  - super-aegis
  - selective-targetting
  - victory:
      turns: 12
      goals: { blue: [destroy: salamander], red: [destroy: lodestar] }

ships:
  - { from: ships/cruisers-full.yaml#lodestar, side: blue, at: '0625', facing: B, speed: 12 }
  - { from: ships/cruisers-full.yaml#salamander, side: red, at: '3706', facing: E, speed: 12 }

orders:
  # A sample first turn. "Play a game" in the page starts before it.
  # The Lodestar starts a weasel, and speeds up once half the turn is gone.
  - allocate: { ship: lodestar, speed: 10, changes: { 17: 16 }, weasel: 1 }
    side: blue
  - brace: { ship: lodestar, when: breach }
    side: blue
  - allocate: { ship: salamander, speed: 8, suicide: 2 }
    side: red
  - advance: { impulses: 32 }

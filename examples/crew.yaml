# Three players with a ship each, and the referee with the corsairs. Serve it, and hand out the links:
#   enfilade serve examples/crew.yaml
# The hulk's armor shrugs off most single hits. Lend your ships to one friend, for a salvo.
title: The crew at Gallows Reach
seed: gallows-1
rules:
  - span
  - time-on-target
  - victory: { turns: 8, goals: { crew: [destroy: hulk] } }

parts:
  - &turret { id: turret, type: laser, mount: turret, damage: 4, maxDamage: 20, range: [5, 9, 14] }
  - &crew { side: crew, move: 1, maxMove: 4, gunnery: 24, hull: 45, armor: 4, weapons: [*turret] }
  - &corsair { side: corsairs, heading: 180, maxMove: 4, gunnery: 15, weapons: [*turret] }

ships:
  - { <<: *crew, id: kestrel, player: port, at: [-2, 0], initiative: 12, piloting: 11 }
  - { <<: *crew, id: heron, player: centre, at: [0, 0], initiative: 10, armor: 6 }
  - { <<: *crew, id: plover, player: starboard, at: [2, 0], initiative: 8, offense: 1 }
  - { <<: *corsair, id: hulk, at: [0, 8], initiative: 4, gunnery: 17, hull: 90, armor: 16 }
  - { <<: *corsair, id: jackal, at: [4, 9], move: 1, initiative: 6, hull: 30, armor: 2 }
  - { <<: *corsair, id: vulture, at: [-6, 9], initiative: 11, hull: 30, armor: 2, arrives: 3 }

orders:
  - set: { ship: jackal, move: 2 } # The referee has it close in. The rest is up to the table.

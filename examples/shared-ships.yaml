# Ships are entered once, in the files under ships/, and used in any number of scenarios.
title: Cutters and a monitor
seed: shared-1
rules: [span, time-on-target]

ships:
  - { id: wren, from: ships/fleet.yaml#cutter, side: blue, at: [-1, 0] }
  - { id: pipit, from: ships/fleet.yaml#armored-cutter, side: blue, at: [1, 0], gunnery: 19 }
  - { from: ships/monitor.yaml, side: red, at: [0, 4] }

orders:
  - salvo:
      target: monitor
      attacks:
        - { ship: wren, weapons: laser } # laser-1 and laser-2
        - { ship: pipit, weapons: [laser-1] }
    rolls: { gunnery: [6, 9, 8] }
  - fire: { ship: monitor, target: pipit, weapons: all }
  - end-round

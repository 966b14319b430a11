import { isFighting, Vessels } from 'enfilade/combat';
import { createBattle, type AnyRule, type Battle, type Data } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { IMPULSES_IN_TURN } from 'enfilade/rulesets/impulse';
import { race } from './measure.ts';

const [SHIPS, SEEKERS] = [12, 30];
const RULES: readonly AnyRule[] = [energy, seekingWeapons];
const RACKS = ['rack-1', 'rack-2', 'rack-3', 'rack-4', 'rack-5'];

/** Six ships chase six, near enough to guide drones and too far for any to arrive in one turn. */
const ships = Array.from({ length: SHIPS }, (_, at) => ({
  ...{ id: `cruiser-${at}`, side: at % 2 ? 'red' : 'blue', facing: 'A' },
  ...{ at: (40 + (at - (at % 2))) * 100 + (at % 2 ? 50 : 70), speed: 20 },
  shields: [30, 24, 20, 20, 20, 24],
  systems: { bridge: 2, impulse: 4, 'left-warp': 15, 'right-warp': 15, apr: 4, battery: 4 },
  weapons: [
    ...['phaser-1', 'phaser-1', 'photon'].map((type, nth) => ({ id: `gun-${nth}`, type })),
    ...RACKS.map((id) => ({ id, type: 'drone-rack', droneSpeed: 32 })),
  ],
}));

export function carryOut(battle: Battle, order: string, data: Data): void {
  const outcome = battle.sendRaw(order, data);
  if (outcome.status !== 'done') throw new Error(`${order} failed: ${JSON.stringify(outcome)}`);
}

/** Impulse 1, with every ship about to turn and every drone launched. */
function launched(): Battle {
  const battle = createBattle({ rules: RULES, seed: 'bench', ships });
  for (const { id } of ships) carryOut(battle, 'steer', { ship: id, turn: 'left' });
  const launches = RACKS.flatMap((weapon) =>
    ships.flatMap(({ id }, at) =>
      at % 2 ? [] : { ship: id, weapon, target: `cruiser-${at + 1}` },
    ),
  );
  for (const launch of launches) carryOut(battle, 'launch', launch);
  return battle;
}

function afterTurn(battle: Battle): Battle {
  carryOut(battle, 'advance', { impulses: IMPULSES_IN_TURN });
  return battle;
}

function checkAllFlew(battle: Battle): void {
  const flying = battle.state.read(Vessels).filter(isFighting).length;
  if (flying !== SHIPS + SEEKERS) throw new Error(`only ${flying} units flew the whole turn`);
}

export interface TurnUnderWay {
  readonly milliseconds: number;
  readonly kilobytes: number;
}

/** What a whole turn of twelve ships and thirty seekers costs, in time and in log. */
export async function turnUnderWay(): Promise<TurnUnderWay> {
  const trial = (): (() => Battle) => {
    const battle = launched();
    return () => afterTurn(battle);
  };
  const check = (_: string, battle: Battle): void => checkAllFlew(battle);
  const { turn } = await race<'turn', Battle>({ turn: trial }, { rounds: 11, check });
  const { log } = afterTurn(launched());
  return { milliseconds: turn / 1000, kilobytes: Buffer.byteLength(log.line(log.length)) / 1000 };
}

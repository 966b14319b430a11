import {
  Add,
  CarriedOver,
  counted,
  defineShipState,
  LossTaken,
  named,
  Repaired,
  Ships,
  VesselForm,
  vesselOf,
  VesselSet,
  type Vessel,
} from 'enfilade/combat';
import {
  answer,
  byId,
  defineFields,
  optional,
  SetupProblems,
  veto,
  when,
  whole,
  type Hook,
  type View,
} from 'enfilade/engine';
import { boxesLeft, ChartFields, newSheet } from 'enfilade/mechanics/damage-chart';
import { ShuttleLaunched } from './events.ts';

export const BOX = 'shuttle';

/** What `shuttles` adds to a vessel. It stays as written: `shuttlesAboard` gives the present count. */
export const ShuttleFields = defineFields(VesselForm, {
  shuttles: optional(
    whole(0, 1000),
    'The shuttles aboard. Left out, there is one in each shuttle box.',
  ),
});

const boxesIn = (written: object): number => boxesLeft(newSheet(ChartFields.of(written)), BOX);

interface Bay {
  boxes: number;
  aboard: number;
}

/** Shuttles 4: shuttles are lost with their boxes, and new boxes are empty. */
function resize(bay: Bay, boxes: number): void {
  Object.assign(bay, { boxes, aboard: Math.min(bay.aboard, boxes) });
}

/** Each ship's shuttles. It counts the boxes too, so that losing or repairing one need log nothing more. */
export const Bays = defineShipState<Bay>('shuttle-bays', {
  initial(vessel) {
    const boxes = boxesIn(vessel);
    return boxes ? { boxes, aboard: ShuttleFields.of(vessel).shuttles ?? boxes } : undefined;
  },
  reducers(on) {
    function bayIn(bays: (Bay & { id: string })[], id: string): Bay {
      if (!byId(bays, id)) bays.push({ id, boxes: 0, aboard: 0 });
      return named(bays, id);
    }
    return [
      on(ShuttleLaunched, (bays, { ship }) => named(bays, ship).aboard--),
      on(LossTaken, (bays, { ship, kind, name, amount }) => {
        if (kind === 'box' && name === BOX)
          resize(named(bays, ship), named(bays, ship).boxes - amount);
      }),
      on(Repaired, (bays, { ship, kind, name, amount }) => {
        if (kind === 'box' && name === BOX) bayIn(bays, ship).boxes += amount;
      }),
      on(VesselSet, (bays, { ship, fields, entries, cleared = [] }) => {
        const given = { ...fields, ...entries };
        const rewritten = 'systems' in fields || cleared.includes('systems');
        if (rewritten ? byId(bays, ship) || boxesIn(given) : namesBox(given))
          resize(bayIn(bays, ship), boxesIn(given));
        const bay = byId(bays, ship);
        if (!bay) return;
        if (cleared.includes('shuttles')) bay.aboard = bay.boxes;
        if (typeof fields.shuttles === 'number') bay.aboard = fields.shuttles;
      }),
    ];
  },
});

const namesBox = (written: object): boolean =>
  byId(newSheet(ChartFields.of(written)).systems, BOX) !== undefined;

export const bayOf = ({ read }: View, { id }: Pick<Vessel, 'id'>): Readonly<Bay> =>
  byId(read(Bays), id) ?? { boxes: 0, aboard: 0 };

/** The shuttles that a ship has aboard now, armed or not. */
export const shuttlesAboard = (view: View, vessel: Vessel): number => bayOf(view, vessel).aboard;

function tooMany(written: object, boxes = boxesIn(written)): string | undefined {
  const { shuttles = 0 } = ShuttleFields.of(written);
  if (shuttles <= boxes) return undefined;
  return `There is no room for ${counted(shuttles, 'shuttle')} in ${counted(boxes, 'shuttle box', 'shuttle boxes')}. Give "shuttles" at most ${boxes}, or more boxes under "systems".`;
}

/** The field is checked only as it is given, since a ship may lose its boxes afterward. */
export const bays: readonly Hook[] = [
  answer(SetupProblems, (setup) =>
    Ships.of(setup).ships.flatMap((vessel, at) => {
      const message = tooMany(vessel);
      return message ? { path: ['ships', at, 'shuttles'], message } : [];
    }),
  ),
  veto(Add, (vessel) => tooMany(vessel)),
  when(VesselSet, ({ ship, fields }, context) => {
    const message = tooMany(fields, bayOf(context, vesselOf(context, ship)).boxes);
    return message ? context.invalid(message, ['shuttles']) : undefined;
  }),
  answer(CarriedOver, (vessel, view) => {
    const { aboard, boxes } = bayOf(view, vessel);
    return { shuttles: aboard < boxes ? aboard : undefined };
  }),
];

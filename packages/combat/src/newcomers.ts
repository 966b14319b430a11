import {
  AfterOrder,
  answer,
  byId,
  defineOrder,
  defineStep,
  during,
  ExpectedUnits,
  handle,
  problemsIn,
  provide,
  SetupSecrets,
  showProblem,
  when,
  type Context,
  type Hook,
  type Loading,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import { MomentBeginning } from './clock.ts';
import { VesselSet } from './events.ts';
import { VesselArrived, VesselExpected } from './fleet-events.ts';
import { everyVessel } from './fleet.ts';
import { VesselForm, VesselProblems, type Vessel } from './forms.ts';
import { isOver } from './outcome.ts';
import { anyVessel, playerOf } from './players.ts';
import { entrance, expectedVessels, isStillDue, Roster, shipsIn } from './roster.ts';
import { LIMITS } from './schemas.ts';
import { Clock } from './report.ts';

/** The order `add` (combat 2). */
export const Add = defineOrder('add', {
  about: 'The referee brings in a ship.',
  schema: (form) => form(VesselForm),
  tell: ({ id }) => `The referee adds ${id}.`,
});

/** Run this to bring in a vessel, written as in `ships`. It logs `vessel-arrived`. */
export const AddVessel = defineStep<{
  readonly vessel: object;
  readonly hidden?: boolean;
  /** Whether a launch sends it out, so that narration need not tell of it again. */
  readonly launched?: boolean;
  /** The ship whose player it takes (crews 1). By default, that is the one given the order. */
  readonly from?: string;
}>(
  'add-vessel',
  'Checks a vessel and fills in its defaults. It then enters, at once or when it "arrives".',
);

/**
 * The id for a unit that is launched: `STEM-N`, with the least N from `first` that no unit has. One
 * that would be too long is refused, in words that name the `unit` and what it is `namedAfter`.
 */
export function numberedId(
  context: Context,
  stem: string,
  first: number,
  { unit, namedAfter }: { readonly unit: string; readonly namedAfter: string },
): string {
  let n = first;
  while (byId(everyVessel(context), `${stem}-${n}`)) n++;
  const id = `${stem}-${n}`;
  if (id.length <= LIMITS.nameLength) return id;
  return context.refuse(
    `The ${unit}'s id would have ${id.length} characters, and may have ${LIMITS.nameLength}. Give ${namedAfter} a shorter id.`,
  );
}

const turnOf = ({ get }: View): number => get(Clock, undefined)?.turn ?? 1;

function refuseId({ refuse }: Context, id: string): never {
  return refuse(`This battle has had a ship "${id}" already (combat 2). Give this one another id.`);
}

/** Crews 1: what a ship launches is its player's. */
function withPlayer(view: View, written: object, from: string | undefined): object {
  const ship = from === undefined ? undefined : anyVessel(view, from);
  const player = ship?.side === Reflect.get(written, 'side') ? ship && playerOf(ship) : undefined;
  return player === undefined ? written : { player, ...written };
}

function arrivals(_: unknown, view: View): Output {
  const { expected } = view.read(Roster);
  if (!expected.length || isOver(view)) return undefined;
  const turn = turnOf(view);
  return expected
    .filter(({ vessel }) => !isStillDue(vessel, turn))
    .map((newcomer) => entrance(newcomer, turn));
}

/** Combat 2 and 3. */
export function newcomers({ forms }: Loading): Hook[] {
  const form = forms(VesselForm);

  /** A rule may emit the event itself, and is then held to what the step would have logged. */
  function check({ vessel }: { readonly vessel: Vessel }, context: Context): void {
    const all = everyVessel(context);
    if (all.filter(({ id }) => id === vessel.id).length > 1) refuseId(context, vessel.id);
    const parsed = form.safeParse(vessel).data;
    if (!parsed) return context.invalid(problemsIn(form, vessel).map(showProblem).join(' '));
    const lacking = Object.keys(parsed).find((key) => !(key in vessel));
    if (!lacking) return;
    const misuse = `It lacks "${lacking}". Run AddVessel, which fills in defaults.`;
    context.invalid(misuse);
  }

  return [
    handle(Add, (vessel, context) => {
      // The ruleset's own fields on the form are what make it a `Vessel`.
      const [problem] = context.get(VesselProblems, vessel as Vessel);
      if (problem) context.invalid(problem.message, problem.path);
      if (everyVessel(context).length >= LIMITS.ships) {
        context.refuse(`A battle holds at most ${LIMITS.ships} ships. Start another battle.`);
      }
      return AddVessel({ vessel });
    }),

    provide(AddVessel, function* ({ vessel: given, hidden, launched, from }, context): Script {
      const written = withPlayer(context, given, from ?? context.ordered?.[0]);
      const vessel = form.safeParse(written).data as Vessel | undefined;
      const problems = vessel ? context.get(VesselProblems, vessel) : problemsIn(form, written);
      if (!vessel || problems.length) throw new Error(problems.map(showProblem).join(' '));
      const { id } = vessel;
      if (byId(everyVessel(context), id)) refuseId(context, id);
      const how = { ...(hidden && { hidden }), ...(launched && { launched }) };
      yield entrance({ vessel, ...how }, turnOf(context));
    }),
    // The step has only just checked what it launches.
    when(VesselArrived, (arrival, context, { by }) =>
      arrival.launched && by === 'combat' ? undefined : check(arrival, context),
    ),
    when(VesselExpected, check),

    during(MomentBeginning, arrivals),
    // A ruleset may end its turns without the step that moves the clock.
    during(AfterOrder, arrivals),

    answer(SetupSecrets, (setup) =>
      shipsIn(setup).flatMap((vessel, at) =>
        isStillDue(vessel, 1) ? { side: vessel.side, path: ['ships', at] } : [],
      ),
    ),
    answer(
      ExpectedUnits,
      (_, view) => new Map(expectedVessels(view).map(({ id, side }) => [id, side])),
    ),
    when(VesselSet, ({ ship, fields }, { refuse }) =>
      'arrives' in fields ? refuse(`${ship} is here already. Leave "arrives" out.`) : undefined,
    ),
  ];
}

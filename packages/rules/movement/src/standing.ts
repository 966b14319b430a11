import { CarriedOver, Facts, VesselReport } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { speedOf, takesHelm } from './state.ts';

/** How units under way stand, for reports, tables and ship files. */
export const standing: readonly Hook[] = [
  answer(VesselReport, (vessel, view) => ({ speed: speedOf(view, vessel) })),
  answer(Facts, (vessel, view) => [{ label: 'Speed', text: String(speedOf(view, vessel)) }]),
  answer(CarriedOver, (vessel, view) =>
    takesHelm(view, vessel) ? { speed: speedOf(view, vessel) } : undefined,
  ),
];

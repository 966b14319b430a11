import {
  counted,
  CourseAhead,
  MayMove,
  PassingFields,
  Readiness,
  sheetPanel,
  VesselMeasures,
  VesselReport,
  type PanelLine,
  type Vessel,
} from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { hexPose } from 'enfilade/rulesets/impulse';
import { showTurnModes } from './charts.ts';
import { steeringInWords } from './events.ts';
import { mayFly, showMoveCost, turnRatingOf } from './fields.ts';
import { outlookOf, pathOf, type Outlook } from './outlook.ts';
import { hasOwnHelm, speedLimit, speedsAreFixed } from './speeds.ts';
import { Helms, speedOf, takesHelm } from './state.ts';
import { objectionToTurn } from './steering.ts';
import { MayHaveSpeed } from './tokens.ts';

function nextTurn(view: View, vessel: Vessel, { speed, hexesToTurn, turnsOn }: Outlook): string {
  if (turnsOn) return `on impulse ${turnsOn}${speed ? '' : ', in place'}`;
  const objection = view.objection(MayMove, vessel) ?? objectionToTurn(view, vessel, speed);
  if (objection) return `not now: ${objection.reason}`;
  return `not in this turn${hexesToTurn ? `: it has ${counted(hexesToTurn, 'hex', 'hexes')} to fly first` : ''}`;
}

function courseLines(vessel: Vessel, view: View): PanelLine[] {
  if (!mayFly(vessel)) return [];
  const outlook = outlookOf(view, vessel);
  const { speed, steps } = outlook;
  const when = `${steps.length > 1 ? 'impulses' : 'impulse'} ${steps.join(', ')}`;
  const stepping = {
    label: 'steps',
    value: steps.length ? `on ${when}` : 'none left in this turn',
  };
  if (!takesHelm(view, vessel)) return [stepping];
  const standing = steeringInWords(Helms.of(view, vessel.id).steering ?? {});
  return [
    { label: 'speed', value: speedsAreFixed(view) ? speed : `${speed}, not yet fixed` },
    stepping,
    { label: 'may turn', value: nextTurn(view, vessel, outlook) },
    ...(standing ? [{ label: 'is to', value: standing }] : []),
  ];
}

function handlingLines(vessel: Vessel, view: View): PanelLine[] {
  if (!hasOwnHelm(view, vessel)) return [];
  const rating = turnRatingOf(vessel);
  return [
    { label: 'turn mode', value: `${rating}: ${showTurnModes(rating)}` },
    { label: 'move cost', value: showMoveCost(vessel) },
  ];
}

/** How units under way stand, for reports, tables, sheets, maps and ship files. */
export const report: readonly Hook[] = [
  answer(VesselReport, (vessel, view) => ({ speed: speedOf(view, vessel) })),
  answer(VesselMeasures, (vessel, view) => [{ label: 'speed', value: speedOf(view, vessel) }]),
  answer(PassingFields, () => ['speed']),

  sheetPanel('Course', courseLines),
  sheetPanel('Handling', handlingLines),
  answer(CourseAhead, (vessel, view) =>
    takesHelm(view, vessel)
      ? pathOf(view, vessel).map((step) => ({ ...hexPose(step), label: `${step.impulse}` }))
      : undefined,
  ),
  answer(Readiness, (vessel, view) => {
    if (!hasOwnHelm(view, vessel) || view.objection(MayMove, vessel)) return;
    return speedsAreFixed(view) || view.objection(MayHaveSpeed, { vessel, speed: 0 })
      ? 'steer'
      : `set a speed up to ${speedLimit(view, vessel).most}; steer`;
  }),
];

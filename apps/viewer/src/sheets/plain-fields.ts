import { fieldsAddedBy } from '#internal/engine';
import {
  Facts,
  Sheet,
  SheetPanels,
  typed,
  VesselForm,
  VesselMeasures,
  type Panel,
  type Vessel,
} from 'enfilade/combat';
import type { Rulebook } from 'enfilade/engine';

/** A vessel's fields as they were typed, for each module that adds nothing to the sheet. */
export function plainFields(rulebook: Rulebook, vessel: Vessel): Panel[] {
  const shown = [Facts, Sheet, SheetPanels, VesselMeasures]
    .flatMap(({ id }) => rulebook.hooks('answer', id))
    .map(({ module }) => module);
  const values = new Map<string, unknown>(Object.entries(vessel));
  return rulebook.modules
    .filter((module) => !shown.includes(module))
    .map(({ id, rule }) => ({
      title: id,
      lines: fieldsAddedBy(rule, VesselForm.id, rulebook.forms)
        .filter((field) => values.get(field))
        .map((field) => ({ label: field, value: typed(values.get(field)) })),
    }))
    .filter(({ lines }) => lines.length);
}

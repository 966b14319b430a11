import { defineRule, type AnyRule } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';

const definition = defineRule({
  id: 'tractors',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Tractor beams hold seekers and shuttles, and tow ships.',
  requires: [movement],
  rules: () => [],
});

/** The type of `tractors`, by which a plugin's declaration file refers to it. */
export type TractorsModule = typeof definition & AnyRule;

/** Tractor beams hold seekers and shuttles, and tow ships. */
export const tractors: TractorsModule = definition;

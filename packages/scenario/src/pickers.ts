import { SheetPickers, type SheetPicker } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { aimPicker } from 'enfilade/rules/selective-targetting';

/** The built-in rules' pickers, which are kept out of their modules for size, and then any that modules answer with. */
export const pickersIn = ({ get }: View): SheetPicker[] => [
  aimPicker,
  ...get(SheetPickers, undefined),
];

export * from './arithmetic.ts';
export * from './events.ts';
export * from './fields.ts';
export { HitAimField } from './ordered-aim.ts';
export { aimPicker } from './picker.ts';
export { selectiveTargetting } from './selective-targetting.ts';
export * from './state.ts';

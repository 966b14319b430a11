// In Node 20, each object made by `{ ...old, more }` gets a hidden class of its own. That is slow,
// and slows all code that reads the object. `{ ...{}, ...old, more }` means the same and shares one
// class, so the built packages are written that way, and the source need not be.
export const steadyShapes = ({ insert }) => ({
  ObjectExpression({ properties: [first, second] }) {
    if (!second || first.type !== 'SpreadElement') return;
    if (first.argument.properties?.length !== 0) insert(first.start, '...{}, ');
  },
});

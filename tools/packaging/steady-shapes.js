const isSpread = ({ type }) => type === 'SpreadElement';

// A getter would be read as it is spread, `__proto__` would be lost, and a method's `super` would change.
const canBeSpread = ({ kind, method, key }) =>
  kind === 'init' && !method && (key.name ?? key.value) !== '__proto__';

// In Node 20, each object made by `{ ...old, more }` gets a hidden class of its own. That is slow,
// and slows all code that reads the object. `{ ...{}, ...old, ...{ more } }` means the same, shares
// one class and is several times quicker, so the built packages are written that way, and the source
// need not be.
export const steadyShapes = ({ insert }) => ({
  ObjectExpression({ properties }) {
    const [first, second] = properties;
    if (second && isSpread(first) && first.argument.properties?.length !== 0) {
      insert(first.start, '...{}, ');
    }
    const added = properties.slice(properties.findLastIndex(isSpread) + 1);
    if (!added.length || added.length === properties.length) return;
    if (!added.every(canBeSpread)) return;
    insert(added[0].start, '...{ ');
    insert(added.at(-1).end, ' }');
  },
});

// Left alone, rolldown cuts what a call needs into some 80 scripts, and each costs time to load.

/** What most calls load, from the bottom up. Each becomes one script. */
const LAYERS = ['main', 'enfilade-combat', 'start', 'replay', 'status', 'run'];

/** A way to split the code: each module goes to the first layer that loads it in a trial build. */
export function layersIn(chunks) {
  const named = (file) => chunks.find(({ fileName }) => fileName === file) ?? [];
  // An entry stays apart, or else whatever loads its layer would run it.
  const entries = chunks.filter(({ isEntry }) => isEntry);
  const layers = new Map(entries.map(({ facadeModuleId }) => [facadeModuleId, undefined]));
  for (const layer of LAYERS) {
    const loaded = new Set([chunks.find((each) => each.name === layer && each.facadeModuleId)]);
    for (const { imports, moduleIds } of loaded) {
      for (const chunk of imports.flatMap(named)) loaded.add(chunk);
      for (const id of moduleIds) if (!layers.has(id)) layers.set(id, `${layer}-layer`);
    }
  }
  return {
    groups: [{ name: (id) => layers.get(id), debugName: 'layers' }],
    includeDependenciesRecursively: false,
  };
}

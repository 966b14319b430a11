import { combat, DamageDealt, isPresent, MayFire, vesselOf } from 'enfilade/combat';
import {
  defineRule,
  modify,
  suggest,
  veto,
  when,
  type Context,
  type Hook,
  type Loading,
  type Script,
} from 'enfilade/engine';
import { compileCondition, type ComparedValue } from './condition.ts';
import { canCome, MOMENTS_BY_NAME } from './moments.ts';
import { checkingNames } from './names.ts';
import { MOMENTS, options, type HouseRule } from './options.ts';
import {
  factSchemas,
  sceneOf,
  SHOT_FIRED,
  SHOT_PROPOSED,
  type Parts,
  type Scene,
} from './scene.ts';
import { entriesSpelt } from './spelling.ts';
import { HouseRuleApplied } from './tokens.ts';

const EFFECTS = ['modify', 'refuse', 'damage'] as const;
const VICTIMS = ['firer', 'target', 'ship'] as const;

/** Most points are about a shot. These two are about a vessel that is hurt, and know less. */
const POINT_PARTS = new Map<string, Parts>([
  ['armor-value', SHOT_FIRED],
  ['debris-damage', ['ship', 'turn']],
]);

/** One house rule as it loads. */
interface Compiling extends Loading {
  readonly note: (value: ComparedValue) => void;
}

function conditionOf(rule: HouseRule, loading: Compiling, parts: Parts): (scene: Scene) => boolean {
  return compileCondition(
    rule.when ?? {},
    factSchemas(loading, parts),
    (path, message) => loading.reject(['when', ...path], message),
    loading.note,
  );
}

function modifying(rule: HouseRule, loading: Compiling): Hook[] {
  const points = loading.tokens.filter((token) => token.kind === 'point');
  const known = points.map((each) => each.id);
  const reject = (typed: string, message: string): void =>
    loading.reject(['modify', typed], message);
  if (!Object.keys(rule.modify ?? {}).length) {
    loading.reject(['modify'], 'This is empty. Give a point and an amount, as in { shift: 1 }.');
  }
  return entriesSpelt(rule.modify ?? {}, known, reject).flatMap(
    ({ key: id, typed, value: amount }) => {
      const point = points.find((each) => each.id === id);
      const parts = POINT_PARTS.get(id) ?? SHOT_PROPOSED;
      if (!point) {
        reject(typed, `No loaded rule has a point "${id}". ${suggest(id, known)}`);
        return [];
      }
      const holds = conditionOf(rule, loading, parts);
      return modify(point, (subject, view) =>
        holds(sceneOf(view, subject as Scene)) ? { amount, reason: rule.name } : undefined,
      );
    },
  );
}

function refusing(rule: HouseRule, loading: Compiling): Hook {
  const holds = conditionOf(rule, loading, SHOT_PROPOSED);
  return veto(MayFire, (shot, view) =>
    holds(sceneOf(view, shot)) ? `${rule.refuse} (house rule: ${rule.name})` : undefined,
  );
}

function* deal({ name, damage }: HouseRule, scene: Scene, context: Context): Script {
  for (const victim of VICTIMS) {
    const [ship, much] = [scene[victim]?.id, damage?.[victim]];
    if (ship === undefined || much === undefined || !isPresent(vesselOf(context, ship))) continue;
    const dice = typeof much === 'string' ? much : undefined;
    const amount = dice ? context.dice.roll(dice, 'house', `${name} on ${ship}`) : Number(much);
    const applied = yield HouseRuleApplied({ name, ship, dice, amount });
    if (amount > 0) yield DamageDealt({ ship, amount, reason: name }, applied);
  }
}

function damaging(rule: HouseRule, loading: Compiling): Hook[] {
  if (!rule.on) {
    loading.reject(['on'], `Say when the damage is dealt: ${MOMENTS.join(', ')}.`);
    return [];
  }
  const moment = MOMENTS_BY_NAME[rule.on];
  if (!canCome(moment, loading)) {
    const cause = `"${rule.name}" could never apply, as no loaded rule says what a ${moment.on.id} is.`;
    loading.reject(
      ['on'],
      `${cause} Take it out, or have the ruleset countAs(…) one of its events.`,
    );
    return [];
  }
  const present = VICTIMS.filter((victim) => moment.parts.includes(victim));
  const named = Object.keys(rule.damage ?? {});
  if (!named.length || !named.every((victim) => present.some((each) => each === victim))) {
    loading.reject(['damage'], `On ${rule.on}, give the damage to ${present.join(' or ')}.`);
  }
  const holds = conditionOf(rule, loading, moment.parts);
  return [
    when(moment.on, function* (data, context): Script {
      for (const scene of moment.scenes(context, data)) {
        if (holds(scene)) yield* deal(rule, scene, context);
      }
    }),
  ];
}

function hooksOf(rule: HouseRule, loading: Compiling): Hook[] {
  if (EFFECTS.filter((effect) => rule[effect] !== undefined).length !== 1) {
    loading.reject([], `Give "${rule.name}" exactly one of ${EFFECTS.join(', ')}.`);
    return [];
  }
  if (rule.damage) return damaging(rule, loading);
  if (rule.on) loading.reject(['on'], 'Only "damage" has a moment. Leave this out.');
  return rule.modify ? modifying(rule, loading) : [refusing(rule, loading)];
}

/** Simple rules that a referee writes as data. They are checked at load, and never run as code. */
export const houseRules = defineRule({
  id: 'house-rules',
  version: '1.0.0',
  since: '0.1.0',
  about: 'Simple rules written as data: when this holds, modify, refuse or deal damage.',
  stage: 'late',
  requires: [combat],
  rolls: { house: 'the dice of a house rule that deals damage' },
  options,
  defines: [HouseRuleApplied],
  rules({ rules }, loading) {
    const compared: (ComparedValue & { rule: string })[] = [];
    const hooks = rules.flatMap((rule, at) =>
      hooksOf(rule, {
        ...loading,
        note: (value) => compared.push({ ...value, rule: rule.name }),
        reject: (path, message) => loading.reject(['rules', at, ...path], message),
      }),
    );
    return [...hooks, checkingNames(compared)];
  },
});

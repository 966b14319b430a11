import { Command } from 'commander';
import { capitalised, hyphenated, listed, typed } from 'enfilade/combat';
import { suggest } from 'enfilade/engine';
import { describeRule, type FieldDescription, type RuleDescription } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { GAP, showPairs } from '../terminal/columns.ts';
import { showHeading } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';

const PLAIN_LISTS = [
  'events',
  'topics',
  'points',
  'checks',
  'queries',
  'steps',
  'phases',
  'rolls',
  'choices',
] as const;

function fieldPair(field: FieldDescription): [string, string] {
  const { name, takes, required, about = '' } = field;
  const optional = field.default === undefined ? 'optional' : `default ${typed(field.default)}`;
  return [name, `${required ? takes : `${takes} (${optional})`}. ${about}`];
}

function showRule(screen: Screen, rule: RuleDescription): string[] {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length ? [...showHeading(screen, title), ...lines] : [];
  const relation = (verb: string, ids: readonly string[]): string[] =>
    ids.length ? [`${verb} ${listed(ids)}.`] : [];
  const summary = [
    rule.about,
    ...relation('It requires', rule.requires),
    ...relation('It conflicts with', rule.conflicts),
    ...relation('It is also known as', rule.aliases),
  ];
  const orders = rule.orders.flatMap(({ id, about, fields }) => [
    screen.paragraph(about ? `${id}: ${about}` : id, GAP, GAP.length),
    ...showPairs(screen, fields.map(fieldPair), GAP + GAP),
  ]);
  const counts = rule.counts.map(({ event, as }) => [event, as] as const);
  const hooks = rule.hooks.map(({ hook, on }) => [hook, on.join(', ')] as const);
  return [
    ...showHeading(screen, `${rule.id} ${rule.version}`).slice(1),
    screen.paragraph(summary.join(' ').trim()),
    ...section('Options', showPairs(screen, rule.options.map(fieldPair))),
    ...section('Orders', orders),
    ...rule.fields.flatMap(({ form, fields }) =>
      section(`Fields of each ${form}`, showPairs(screen, fields.map(fieldPair))),
    ),
    ...PLAIN_LISTS.flatMap((kind) => {
      const pairs = rule[kind].map(({ id, about }) => [id, about] as const);
      return section(capitalised(kind), showPairs(screen, pairs));
    }),
    ...section('Events that count as topics', showPairs(screen, counts)),
    ...section('Hooks', showPairs(screen, hooks)),
  ];
}

export const rules: Subcommand = (cli) =>
  new Command('rules')
    .description('list the rule modules, or all that one of them offers')
    .argument('[id]', 'a module')
    .action(async (id?: string) => {
      const { out, json } = cli;
      const atHand = await cli.latestRules();
      if (id === undefined) {
        if (json) return out.json({ rules: atHand.map(describeRule) });
        const pairs = atHand.map(({ id, about = '' }) => [id, about] as const);
        await out.print(showPairs(out, pairs, ''));
        return out.say(
          '',
          '"enfilade rules ID" lists the options, orders, events, rolls and choices of one.',
        );
      }
      const wanted = hyphenated(id);
      const rule = atHand.find((each) => each.id === wanted || each.aliases?.includes(wanted));
      if (!rule) {
        const ids = atHand.map((each) => each.id);
        throw new Complaint(`There is no rule "${id}". ${suggest(wanted, ids)}`);
      }
      return json ? out.json(describeRule(rule)) : out.print(showRule(out, describeRule(rule)));
    });

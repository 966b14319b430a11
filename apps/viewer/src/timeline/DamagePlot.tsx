import { roundStep } from '#internal/scenario';
import { Clock } from 'enfilade/combat';
import { memo, useMemo, type ReactNode } from 'preact/compat';
import { type Size } from '../map/geometry.ts';
import { useSideStyles } from '../shell/sides.tsx';
import type { Story } from '../story/story.ts';
import { damageTo, samplesOf, ticksOf, type Plotted } from './plot.ts';

interface Props extends Size {
  readonly story: Story;
  readonly plotted: readonly Plotted[];
}

const SAMPLES = 300;
const [ABOVE, BELOW] = [14, 1];

/** A side is drawn as the path `curve`, and the chosen ship as the path `area`. */
export function Curve({
  side,
  alone,
  curve,
  area,
}: Plotted & { curve: string; area: string }): ReactNode {
  const { ink, dashes } = useSideStyles()(side);
  if (alone) return <path className={`area ${ink}`} d={area} />;
  return <path className={`curve ${ink}`} d={curve} strokeDasharray={dashes} />;
}

/** Damage taken, from the first command to the last. Scrubbing does not redraw it. */
export const DamagePlot = memo(function DamagePlot(props: Props): ReactNode {
  const { story, plotted, width, height } = props;
  const { index, replay } = story;
  const { samples, curves, called } = useMemo(() => {
    const samples = samplesOf(index.length, SAMPLES);
    const curves = plotted.map(({ ships }) => samples.map((at) => damageTo(index, ships, at)));
    return { samples, curves, called: replay.state.get(Clock, undefined)?.called ?? 'Turn' };
  }, [story, plotted]);
  const peak = Math.max(10, ...curves.map((curve) => Math.max(...curve)));
  const step = roundStep(peak / 5);
  const top = Math.ceil(peak / step) * step;
  const x = (position: number): number => (position * width) / (index.length || 1);
  const y = (damage: number): number =>
    height - BELOW - (damage * (height - ABOVE - BELOW - 4)) / top;

  return (
    <svg width={width} height={height} aria-hidden>
      <path className="rule" d={`M0 ${y(top)}H${width}`} />
      <text x={4} y={y(top) + 12}>
        {top}
      </text>
      {ticksOf(index, (index.length * 84) / width).map(({ position, turn }) => (
        <g key={position} transform={`translate(${x(position)})`}>
          <path className="rule" d={`M0 0V${height}`} />
          {x(position) < width - 60 && <text x={4} y={10}>{`${called} ${turn}`}</text>}
        </g>
      ))}
      {plotted.map((line, at) => {
        const steps = samples.map((position, n) => `L${x(position)} ${y(curves[at]?.[n] ?? 0)}`);
        const curve = `M0 ${y(0)}${steps.join('')}`;
        return <Curve key={at} {...line} curve={curve} area={`${curve}V${y(0)}Z`} />;
      })}
    </svg>
  );
});

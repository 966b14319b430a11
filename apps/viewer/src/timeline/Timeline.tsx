import { Clock } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { useMemo, useState, type ReactNode } from 'preact/compat';
import { useSize } from '../browser/use-size.ts';
import { Select } from '../forms/controls.tsx';
import { IconButton } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { Curve, DamagePlot } from './DamagePlot.tsx';
import { damageTo, plottedIn } from './plot.ts';
import { useTransport } from './use-transport.ts';

const SPEEDS = [1, 2, 4, 16].map((value) => ({ value, label: `${value}×` }));

interface Props {
  readonly session: Session;
  readonly state: Snapshot;
}

/** The controls for playing, and the plot of damage, which is also the slider. */
export function Timeline({ session, state }: Props): ReactNode {
  const { story, position, playing, ship } = session.view;
  const { length } = story.index;
  const [speed, setSpeed] = useState(1);
  const [frame, size] = useSize<HTMLDivElement>();
  const plotted = useMemo(() => plottedIn(story, ship), [story, ship]);
  useTransport(session, speed);
  const clock = state.get(Clock, undefined);
  const place = position ? `Command ${position} of ${length}` : 'The setup';

  return (
    <section className="timeline" aria-label="Timeline">
      <div className="transport">
        <IconButton icon="first" label="To the start (Home)" onClick={() => session.seek(0)} />
        <IconButton icon="back" label="Step back (←)" onClick={() => session.seek(position - 1)} />
        <IconButton
          className="primary"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause (Space)' : 'Play (Space)'}
          onClick={() => session.togglePlay()}
        />
        <IconButton icon="on" label="Step on (→)" onClick={() => session.seek(position + 1)} />
        <IconButton icon="last" label="To the end (End)" onClick={() => session.seek(length)} />
        <Select aria-label="Playback speed" offers={SPEEDS} value={speed} onChange={setSpeed} />
        <output aria-live={playing ? 'off' : 'polite'}>{place}</output>
      </div>
      <div className="plot" ref={frame}>
        {size.width > 0 && <DamagePlot story={story} plotted={plotted} {...size} />}
        <div className="to-come" style={{ left: `${(100 * position) / (length || 1)}%` }} />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={clock ? `${place}, ${clock.label}` : place}
          max={length}
          value={position}
          onChange={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <dl className="legend">
        <dt>Damage taken</dt>
        {plotted.map((line, at) => (
          <dd key={at}>
            <svg viewBox="0 0 20 10" aria-hidden>
              <Curve {...line} curve="M0 5H20" area="M0 0H20V10H0Z" />
            </svg>
            <span className="name">{line.name}</span>{' '}
            <b
              style={{ minWidth: `${String(damageTo(story.index, line.ships, length)).length}ch` }}
            >
              {damageTo(story.index, line.ships, position)}
            </b>
          </dd>
        ))}
      </dl>
    </section>
  );
}

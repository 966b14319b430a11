import { Clock } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { takeFocus } from '../browser/focus.ts';
import { Button } from '../shell/buttons.tsx';
import { SideMark, useSideStyles } from '../shell/sides.tsx';
import { ONCE } from './use-focus.ts';

/** Hides the battle between two players' turns at one screen. */
export function Cover({ view, onLift }: { readonly view: Live; onLift(): void }): ReactNode {
  const { sender: side = '', state } = view;
  const name = view.playedBy ?? side;
  return (
    <main className={`cover ${useSideStyles()(side).ink}`} {...ONCE}>
      <SideMark side={side} />
      <h2>Over to {name}</h2>
      <p>{state.get(Clock, undefined)?.label}. Everybody else, look away.</p>
      <Button primary ref={takeFocus} onClick={onLift}>
        I am {name}
      </Button>
    </main>
  );
}

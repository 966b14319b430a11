import type { CaptainTask } from '#internal/captains';
import type { Decision } from 'enfilade/captains';
import type { Verdict } from 'enfilade/engine';
import type { Forecast, ForecastRequest } from '../command/forecast.ts';

/** What the page asks of a worker. A request ends any work on the one before. */
export type Request =
  | { readonly kind: 'verify'; readonly log: string }
  /** `log` is left out while it is the same as before. */
  | { readonly kind: 'forecast'; readonly log?: string; readonly question: ForecastRequest }
  | (CaptainTask & { readonly kind: 'decide' })
  | { readonly kind: 'stop' };

/** A message as it is sent. A reply has the number of its request. */
export type Numbered<Message> = Message & { readonly id: number };

/** A worker's answer so far. */
export interface WorkerReply {
  readonly done: boolean;
  readonly verdict?: Verdict;
  readonly forecast?: Forecast | undefined;
  readonly decision?: Decision;
  readonly trouble?: string;
}

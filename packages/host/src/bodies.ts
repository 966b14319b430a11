import { LIMITS, problemsIn, showProblem } from 'enfilade/engine';
import * as z from 'zod/mini';
import { HOST_LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

const text = z.string().check(z.minLength(1), z.maxLength(LIMITS.note));
const option = z.union([z.string(), z.number()]);
const purposes = z.array(text).check(z.maxLength(100));
/** How many lines the seat's log had when the request was decided. */
const after = z.optional(z.int().check(z.positive()));

export const OrderBody = z.strictObject({
  order: text,
  data: z.optional(z.unknown()),
  key: z.optional(text),
  after,
  note: z.optional(z.string()),
  choices: z.optional(z.record(z.string(), z.array(option))),
  ask: z.optional(purposes),
  rolls: z.optional(z.record(z.string(), z.array(z.number()))),
  table: z.optional(z.union([z.literal('all'), purposes])),
});
export type OrderBody = z.infer<typeof OrderBody>;

export const AnswerBody = z.strictObject({ value: option, key: z.optional(text), after });
export type AnswerBody = z.infer<typeof AnswerBody>;

/** `after` is how many lines the referee has seen, so that a repeat undoes nothing more. */
export const RefereeBody = z.object({ after });

const nestsPast = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => nestsPast(each, depth - 1)));

/** Hono's `bodyLimit` copies the request, which fails on the light ones of its own Node server. */
async function textOf({ body, headers }: Request): Promise<string> {
  const { bodyBytes } = HOST_LIMITS;
  const stated = Number(headers.get('Content-Length'));
  const reader = body?.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let size = 0; !(stated > bodyBytes) && size <= bodyBytes;) {
      const piece = await reader?.read();
      if (!piece || piece.done) return await new Blob(pieces).text();
      pieces.push(piece.value);
      size += piece.value.length;
    }
  } catch {
    throw new Refusal(400, 'The body was cut short. Send it again.');
  } finally {
    reader?.releaseLock();
  }
  throw new Refusal(413, `A body may have ${bodyBytes / 1024} KiB. Send a smaller order.`);
}

/** The bytes and milliseconds that are spent on a body that nobody wants. */
const [DISCARD_BYTES, DISCARD_TIME] = [16 * 1024 * 1024, 1000];

/** Reads past what is left of a body. Unless its end is reached, its connection is of no more use. */
export async function discardRest({ body }: Request): Promise<boolean> {
  if (!body || body.locked) return true;
  const reader = body.getReader();
  // Cancelling would cut the connection before the reply. Releasing the lock only ends the read.
  const late = setTimeout(() => reader.releaseLock(), DISCARD_TIME);
  try {
    for (let size = 0; size <= DISCARD_BYTES;) {
      const piece = await reader.read();
      if (piece.done) return true;
      size += piece.value.length;
    }
    return false;
  } catch {
    return false;
  } finally {
    clearTimeout(late);
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json || '{}');
  } catch {
    throw new Refusal(400, 'The body is not JSON. Send one JSON object.');
  }
}

/** A request's body, checked. */
export async function bodyOf<Body>(request: Request, schema: z.ZodMiniType<Body>): Promise<Body> {
  const body = parsed(await textOf(request));
  const { nesting } = HOST_LIMITS;
  if (nestsPast(body, nesting)) {
    throw new Refusal(400, `The body is nested more than ${nesting} deep. Send a plainer one.`);
  }
  const problems = problemsIn(schema, body).slice(0, 10);
  if (problems.length) throw new Refusal(400, problems.map(showProblem).join('\n'));
  return schema.parse(body);
}

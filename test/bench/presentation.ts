import type { Tab } from './phone.ts';

/** Times are in microseconds. A frame is a pair of events that share an id: `b` begins it, `e` presents it. */
interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  ts: number;
  id2?: { local: string };
  args: { frame_reporter?: { state: string } };
}

const CATEGORIES = ['blink.user_timing', 'disabled-by-default-devtools.timeline.frame'];

function presentedFrames(events: TraceEvent[]) {
  const begun = new Map<string, TraceEvent>();
  const frames: { begun: number; presented: number }[] = [];
  for (const event of events.filter(({ name }) => name === 'PipelineReporter')) {
    const id = event.id2!.local;
    const beginning = begun.get(id);
    if (event.ph === 'b') begun.set(id, event);
    else if (beginning?.args.frame_reporter!.state === 'STATE_PRESENTED_ALL')
      frames.push({ begun: beginning.ts, presented: event.ts });
  }
  return frames.sort((one, other) => one.begun - other.begun);
}

/**
 * Traces `work`, in which the page marks each input `asked`, and `drawn` in the frame that answers it.
 * Returns the milliseconds from each of the two until the browser presented that frame.
 */
export async function timeToScreen({ page }: Tab, work: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  // The last frame has yet to reach the screen.
  await page.waitForTimeout(100);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  events.sort((one, other) => one.ts - other.ts);
  const marks = (mark: string) => events.filter(({ name }) => name === mark);
  const asked = marks('asked');
  const frames = presentedFrames(events.filter(({ pid }) => pid === asked[0]!.pid));
  return marks('drawn').map((drawn, turn) => {
    const { presented } = frames.findLast(({ begun }) => begun <= drawn.ts)!;
    if (presented < drawn.ts) throw new Error('The frame that answered an input is not in the trace.');
    return { sinceAsked: (presented - asked[turn]!.ts) / 1000, sinceDrawn: (presented - drawn.ts) / 1000 };
  });
}

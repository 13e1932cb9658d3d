import type { VNode } from 'preact';
import type { Run } from '../../app/run.ts';
import { isBeaten, verdictOn } from '../../app/verdict.ts';

export default function VerdictLine({ run }: { run: Run }): VNode | null {
  const verdict = verdictOn(run);
  return verdict ? <p class={isBeaten(run) ? 'bright' : undefined}>{verdict}</p> : null;
}

import type { VNode } from 'preact';
import { revisionOf } from '../../storage/atoms.ts';
import { useStore } from '../../ui/use-store.ts';
import { describeDay } from './streak.ts';

const revisions = [revisionOf('day:'), revisionOf('skipped:')] as const;

export default function DayLine({ gameId, day }: { gameId: string; day: number }): VNode {
  useStore(revisions[0]);
  useStore(revisions[1]);
  return <small>{describeDay(gameId, day)}</small>;
}

import { FRAME_MS, type Tab } from './phone.ts';

/** Watches the page's frames and tasks for a while. A task is only seen if it takes 50 ms or more. */
export async function watchFrames({ page }: Tab, ms: number) {
  const { times, longTasks } = await page.evaluate(async (duration) => {
    const request = Reflect.get(window, 'requestRealFrame') ?? requestAnimationFrame;
    const nextFrame = () => new Promise<number>((resolve) => request(resolve));
    const times = [await nextFrame()];
    const longTasks: number[] = [];
    const observer = new PerformanceObserver((list) => {
      for (const task of list.getEntries()) if (task.startTime >= times[0]!) longTasks.push(task.duration);
    });
    observer.observe({ type: 'longtask' });
    while (times.at(-1)! - times[0]! < duration) times.push(await nextFrame());
    observer.disconnect();
    return { times, longTasks };
  }, ms);
  const gaps = times.slice(1).map((time, frame) => time - times[frame]!);
  const elapsed = times.at(-1)! - times[0]!;
  const due = Math.round(elapsed / FRAME_MS);
  return {
    perSecond: (1000 * gaps.length) / elapsed,
    percentOnTime: (100 * gaps.length) / due,
    dropped: due - gaps.length,
    longestGapMs: Math.max(...gaps),
    longestTaskMs: Math.max(0, ...longTasks),
  };
}

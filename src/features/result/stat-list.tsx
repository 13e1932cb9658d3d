import type { VNode } from 'preact';

/** A few figures side by side, which appear one after another. */
export function StatList({ stats }: { stats: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="stats">
      {Object.entries(stats).map(([name, value], place) => (
        <div key={name} style={{ '--place': place }}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

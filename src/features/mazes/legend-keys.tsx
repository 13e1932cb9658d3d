import type { VNode } from 'preact';
import { type Legend, MEANING_NAMES, meaningOf, MEANINGS, nameOfSymbol } from '../../maze/legend/legend.ts';
import { isGuessed, type LegendEntry } from '../../maze/read-grid.ts';
import { Figure } from '../../ui/figure.tsx';
import { SHEETS, SPRITES } from './editor/sprites.ts';

interface LegendKeysProps {
  /** As the reader found it. */
  legend: readonly LegendEntry[];
  corrections: Legend;
  onCorrect: (corrections: Legend) => void;
}

/** A key for each symbol of an imported maze, which steps through what it could mean. */
export function LegendKeys({ legend, corrections, onCorrect }: LegendKeysProps): VNode {
  const keyFor = (entry: LegendEntry): VNode => {
    const { symbol, count } = entry;
    const meaning = meaningOf(corrections.get(symbol) ?? entry.mark);
    const next = MEANING_NAMES[(MEANING_NAMES.indexOf(meaning) + 1) % MEANING_NAMES.length]!;
    const step = (): void => {
      const changed = new Map(corrections).set(symbol, MEANINGS[next]);
      if (next === entry.meaning) changed.delete(symbol);
      onCorrect(changed);
    };
    return (
      <button
        key={symbol}
        type="button"
        class={corrections.has(symbol) ? 'corrected' : ''}
        aria-live="polite"
        data-repeats
        onClick={step}
      >
        <code class={nameOfSymbol(symbol).length > 3 ? 'long' : ''}>{nameOfSymbol(symbol)}</code>
        <Figure sheets={SHEETS} sprites={SPRITES[meaning]} />
        <small> ×{count} </small>
        <span>{meaning}</span>
      </button>
    );
  };
  return (
    <>
      <p class="bright">
        {isGuessed({ legend }) && 'What each symbol means is a guess. '}Tap a symbol to change its meaning.
      </p>
      <div class="legend" role="group" aria-label="Legend">
        {legend.map(keyFor)}
      </div>
    </>
  );
}

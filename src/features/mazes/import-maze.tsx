import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import type { Link } from '../../app/link.ts';
import { checkLength } from '../../maze/read-maze.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { findLink } from './pasted-link.ts';
import { LinkedMaze, type MazeText, Preview, type PreviewProps, Trouble } from './preview.tsx';

interface Offer extends MazeText {
  /** Why the file was not read. */
  readonly refusal?: string;
}

const NO_OFFER: Offer = { text: '' };
/** The latest that has not been kept. It outlasts a trial, and a slip of the thumb on Back. */
let lastOffer = NO_OFFER;

async function readFile(file: File): Promise<Offer> {
  try {
    checkLength(file.size);
    const text = await file.text();
    return text.trim()
      ? { text, name: file.name.replace(/\.\w+$/, '') }
      : { text: '', refusal: 'That file is empty.' };
  } catch (error) {
    return {
      text: '',
      refusal: error instanceof DOMException ? 'That file could not be read.' : (error as Error).message,
    };
  }
}

function LinkedGame({ app, link }: { app: App; link: Link }): VNode {
  return (
    <ul class="rows wide">
      <li>
        <p role="status">
          <b>{link.game!.name}</b> {link.beat !== undefined && <small>Challenge: beat {link.beat}</small>}
        </p>
        <Button label="Open" icon="play" onPress={() => app.choose(link.game!, link)} />
      </li>
    </ul>
  );
}

export function ImportMaze({
  app,
  onKeep,
  first = lastOffer,
}: Omit<PreviewProps, 'owner'> & { first?: Offer }): VNode {
  const [offer, setOffer] = useState(first);
  const [previewed, setPreviewed] = useState(first);
  useLayoutEffect(() => void (lastOffer = offer), [offer]);
  // An on-screen keyboard may paste a line at a time, all in one task. Only the whole is worth reading.
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPreviewed(offer));
    return () => clearTimeout(timer);
  }, [offer]);
  const preview = useMemo(() => {
    const { text, refusal } = previewed;
    const props: PreviewProps = {
      app,
      owner: previewed,
      onKeep(...maze) {
        lastOffer = NO_OFFER;
        onKeep(...maze);
      },
    };
    const link = findLink(text);
    if (typeof link === 'string') return <LinkedMaze key={link} {...props} fragment={link} />;
    if (link) return <LinkedGame app={app} link={link} />;
    return refusal ? <Trouble text={refusal} /> : text.trim() && <Preview {...props} {...previewed} />;
  }, [previewed]);
  const take = (file: File): void => void readFile(file).then(setOffer);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      const { files } = event.dataTransfer!;
      if (files[0]) take(files[0]);
      else setOffer({ text: event.dataTransfer!.getData('text') });
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener('drop', onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="mazes">
      <textarea
        class="field"
        aria-label="The maze as text"
        placeholder={'Paste a maze or a link.\n# wall   . dot   o yummy\nP start   G ghost'}
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={offer.text}
        onInput={({ currentTarget }) => setOffer({ text: currentTarget.value })}
      />
      <FileButton label="Choose a file" onPick={take} />
      {preview}
    </div>
  );
}

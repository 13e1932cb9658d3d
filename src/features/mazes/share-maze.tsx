import { generate } from 'lean-qr/nano';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CopyByHand, isOnDisk, NO_LINKS, shareLink } from '../../app/share.tsx';
import { Button } from '../../ui/button.tsx';
import { offerFile } from '../../ui/offer-file.ts';
import { packMaze } from './maze-link.ts';
import type { KeptMaze } from './records.ts';

/** What the largest QR code holds. */
const LONGEST_CODED_LINK = 2953;
/** The margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

function QrCode({ url }: { url: string }): VNode {
  if (url.length > LONGEST_CODED_LINK)
    return <p>This maze is too big for a QR code. Send the link or the file.</p>;
  const code = generate(url);
  const side = code.size + 2 * QUIET_ZONE;
  let path = '';
  for (let y = 0; y < code.size; y++)
    for (let x = 0; x < code.size; x++)
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={`0 0 ${side} ${side}`}>
      <path d={path} />
    </svg>
  );
}

export function ShareMaze({ name, text }: KeptMaze): VNode {
  // Made before the tap, as a browser shares only straight from one. Empty where it cannot be made.
  const [url, setUrl] = useState<string>();
  // Shown here, as a panel would close the editor and lose its undo steps.
  const [uncopied, setUncopied] = useState<string>();
  useLayoutEffect(() => {
    if (isOnDisk()) return setUrl('');
    packMaze(text).then(
      (fragment) => setUrl(location.origin + location.pathname + fragment),
      () => setUrl(''),
    );
  }, [text]);
  const fileName = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`;
  return (
    <div class="sharing">
      {uncopied ? <CopyByHand text={uncopied} /> : url && <QrCode url={url} />}
      {url === '' && <p>{isOnDisk() ? NO_LINKS : 'This browser is too old for maze links.'}</p>}
      <div class="choices">
        {url && (
          <Button
            label="Send link"
            icon="share"
            onPress={() => void shareLink(`Try my Pocket Pac maze: ${name}`, url, setUncopied)}
          />
        )}
        <Button
          label="Save file"
          icon="install"
          onPress={() => void offerFile(new File([text], fileName, { type: 'text/plain' }))}
        />
      </div>
    </div>
  );
}

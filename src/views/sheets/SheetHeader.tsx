import type { JSX } from 'preact';
import { ElephantMark } from '../ElephantMark.tsx';
import { QrCode } from '../QrCode.tsx';

interface Props {
  title: string;
  /** The line above the title. */
  kicker: string;
  facts: string[];
  qr?: boolean[][];
}

export function SheetHeader({ title, kicker, facts, qr }: Props): JSX.Element {
  return (
    <header class="sheet-header">
      <ElephantMark />
      <div>
        <p class="kicker">{kicker}</p>
        <h1 dir="auto" class={title.length > 24 ? 'long' : undefined}>
          {title}
        </h1>
        <p>{facts.join(' · ')}</p>
      </div>
      {qr && (
        <figure class={qr.length > 41 ? 'dense' : undefined}>
          <figcaption>Scan for the rules</figcaption>
          <QrCode modules={qr} label="QR code that leads to these rules" />
        </figure>
      )}
    </header>
  );
}

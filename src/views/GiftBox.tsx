import type { JSX } from 'preact';

interface Props {
  letter?: string;
  look: 'wrapped' | 'open' | 'frozen';
}

const TOPS = {
  wrapped: 'M0-13C-16-14-9-28 0-13 9-28 16-14 0-13',
  open: 'M-14-13l-6-7M14-13l6-7',
  frozen: 'M-8-13v-4a8 8 0 0 1 16 0v4',
};

/** For use inside an SVG, centered on the origin. Bow, flaps or padlock tell the looks apart. */
export function GiftBox({ letter, look }: Props): JSX.Element {
  return (
    <g class={`gift ${look}`}>
      <path d={TOPS[look]} />
      <rect x="-15" y="-13" width="30" height="28" rx="3" />
      {letter && <text y="7">{letter}</text>}
    </g>
  );
}

export function GiftIcon(props: Props): JSX.Element {
  return (
    <svg class="art gift-icon" viewBox="-22 -27 44 44" aria-hidden="true">
      <GiftBox {...props} />
    </svg>
  );
}

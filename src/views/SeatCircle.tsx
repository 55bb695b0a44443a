import type { JSX } from 'preact';
import type { DiceState } from '../game/dice/engine.ts';
import { giftLetter } from '../game/gift-letter.ts';
import { around } from './geometry.ts';
import { GiftBox } from './GiftBox.tsx';

interface Props {
  state: DiceState;
  /** The seat to mark. */
  roller?: number;
  /** Lets gifts glide between seats. It needs a style, which static HTML may not carry. */
  animated?: boolean;
}

export function SeatCircle({ state: { held, open }, roller, animated }: Props): JSX.Element {
  const seats = held.length;
  const size = Math.min(1.35, 13.5 / seats + 0.12);
  const giftRadius = 150 - 42 * size - 3;
  return (
    <svg class="art circle" viewBox="-150 -150 300 300" aria-hidden="true">
      <circle class="table" r={giftRadius} />
      {held.map((_, seat) => (
        <g
          class={seat === roller ? 'seat rolling' : 'seat'}
          transform={`translate(${around(seat / seats, 149 - 11 * size)}) scale(${size})`}
        >
          <circle r="10.5" />
          <text y="4.5">{seat + 1}</text>
        </g>
      ))}
      {open.map((isOpen, gift) => {
        const [x, y] = around(held.indexOf(gift) / seats, giftRadius);
        const scale = `scale(${(size * 0.85).toFixed(2)})`;
        const place = animated
          ? { style: { transform: `translate(${x}px,${y}px) ${scale}` } }
          : { transform: `translate(${x},${y}) ${scale}` };
        return (
          <g class="glide" {...place}>
            <GiftBox letter={giftLetter(gift)} look={isOpen ? 'open' : 'wrapped'} />
          </g>
        );
      })}
    </svg>
  );
}

import type { Series } from './series';

const STYLES = [
  { colour: 'var(--xin)' },
  { colour: 'var(--entropy)', dash: '11 5' },
  { colour: '#2d6a45', dash: '3 4' },
  { colour: '#7a5a0c', dash: '12 4 3 4' },
  { colour: '#6d3a7c', dash: '6 6' },
  { colour: '#15696f', dash: '18 4' },
];

/** The look of the nth thing compared: a colour, and a dash for those who cannot tell it. */
export function styleOf(index: number): Pick<Series, 'colour' | 'dash'> {
  return STYLES[index % STYLES.length];
}

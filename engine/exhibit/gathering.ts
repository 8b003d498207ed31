import type { Level } from '../players/levels';
import type { VisitEnding, Terms } from './visits';

export type Lived = VisitEnding & Pick<Terms, 'rules' | 'level'> & { key: number };

/** Finished lives, newest first. Only those with the same rules and opponent are counted together. */
export interface Gathering {
  /** `start` is an index into those asked about. */
  starts: { start: number; level: Level; lives: number; won: number; latest: Lived[] }[];
  others: Lived[];
}

const MOST_STARTS = 4;
const MOST_SHOWN = 16;

/** `offered` holds the rules on offer. An opponent's level has its own count, the latest first. */
export function gather(lived: Lived[], offered: string[]): Gathering {
  const levels = new Set(lived.flatMap(({ level }) => level ?? []));
  const counted = [...levels]
    .flatMap((level) =>
      offered.map((_, start) => ({
        start,
        level,
        lives: lived.filter(
          (life) => life.level === level && offered.indexOf(life.rules) === start,
        ),
      })),
    )
    .filter(({ lives }) => lives.length > 0)
    .slice(0, MOST_STARTS);
  const others = lived.filter((life) => !counted.some(({ lives }) => lives.includes(life)));
  return {
    starts: counted.map(({ lives, ...start }) => ({
      ...start,
      lives: lives.length,
      won: lives.filter(({ won }) => won).length,
      latest: lives.slice(0, MOST_SHOWN),
    })),
    others: others.slice(0, MOST_SHOWN),
  };
}

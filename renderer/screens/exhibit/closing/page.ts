import type { CitizensStory } from '../../../../engine/citizens/story';
import type { Players } from '../../../../engine/games/session';
import type { ClosingFindings } from './findings.svelte';

export interface WayOn {
  label: string;
  run: () => void;
  /** It skips what the page is for, so it is not the biggest button. */
  minor?: boolean;
  /** It keeps the focus meanwhile, which a disabled button would drop. */
  busy?: boolean;
}

/** What every scene that is a page of its own is given. */
export interface PageProps {
  /** The scene's. */
  name: string;
  /** Of the visitor's life. */
  id: string;
  story: CitizensStory;
  players: Players;
  /** The life's last position. */
  fen: string | undefined;
  findings: ClosingFindings;
  note: (found: Partial<ClosingFindings>) => void;
  /** The last scene has none. */
  next?: WayOn;
  back: () => void;
}

/** What an entry in `scenes.ts` can say. */
import type { Component } from 'svelte';
import type { Side } from '../../../../engine/chess/pieces';
import type { CitizensStory } from '../../../../engine/citizens/story';
import type { CaptionName } from '../../../../engine/exhibit/branding';
import type { Chapter, VisitNotes } from '../../../../engine/exhibit/visits';
import type { MessageKey } from '../../../../engine/languages/english';
import type { PageProps } from '../closing/page';
import type { Cue, Pacing } from './director';
import type { Moment, Words } from './script';

export interface BesideProps {
  story: CitizensStory;
  round: number;
  notes: VisitNotes;
  note: (notes: VisitNotes) => void;
}

/** What is on the stage: the board, some words, and one thing beside them. */
export interface Shot {
  words: (moment: Moment) => Words;
  /** For a screen reader, which otherwise says the words of what waits and nothing of what passes. */
  spoken?: (moment: Moment, words: Words) => string[];
  caption?: CaptionName;
  /** The big button's label, where it is not the next scene's `wayIn`. */
  wayOn?: (notes: VisitNotes) => MessageKey;
  /** Whether the way on skips what the shot asks for. */
  skips?: (notes: VisitNotes) => boolean;
  Beside?: Component<BesideProps>;
  /** The twin plays beside the board, in a life that can have one. */
  twinned?: boolean;
  /** The two sides are named on the board. */
  tagged?: boolean;
  /** The army that is set out on the board. Entropy's comes before Xin has any. */
  arriving?: Side;
  /** The round on show has been seen to end. */
  roundOver?: boolean;
  /** A throw has yet to land, so the wall must not tell of it. */
  inAir?: boolean;
}

export interface Entry {
  name: string;
  /** Left out of a visitor's later lives. */
  once?: boolean;
  /** The label of the button that leads here, if not “Go on”. */
  wayIn?: MessageKey;
}

/** One shot, which waits for the visitor. */
interface StillScene extends Entry, Shot {
  chapter: Chapter;
}

/** The game decides what comes when, so the director cues its shots. Its chapter follows the round. */
export interface LifeScene extends Entry {
  shots: Record<Cue, Shot>;
  pacing?: Pacing;
}

export interface PageScene extends Entry {
  chapter: Chapter;
  Page: Component<PageProps>;
}

export type StageScene = StillScene | LifeScene;
export type Scene = StageScene | PageScene;

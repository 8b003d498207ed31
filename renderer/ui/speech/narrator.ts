import { on } from 'svelte/events';
import { ENGLISH } from '../../../engine/languages/english';
import { t } from '../../base/messages';
import { settings } from '../../base/settings.svelte';
import {
  groupOf,
  hintsOf,
  introductionOf,
  isSquare,
  isUnavailable,
  nameOf,
  stateOf,
} from './focus-words';
import { passagesOf, scopeInFront } from './reading';
import { Speaker, type Phrase } from './speaker';
import { utterWith } from './utter';
import { voiceFor } from './voices';

/** Milliseconds from a change to its reading, in which the rest of the screen changes too. */
const SETTLING = 70;

const phrase = (text: string, kept = false): Phrase => ({
  text,
  language: settings.language,
  kept,
});

/** Watches the page, and says what is new on it, and then where the focus is. */
export class Narrator {
  readonly #voices: SpeechSynthesisVoice[];
  readonly #speaker: Speaker;
  readonly #stops: (() => void)[];
  /** What the page, and each dialog over it, said when it was last read. */
  readonly #told = new WeakMap<Element, Set<string>>();
  readonly #logged = new WeakMap<Element, string>();
  #focus: { control?: Element; group?: Element | null; words?: string; phrases?: Phrase[] } = {};
  /** The visitor has pressed this: an arrow is always answered, and Select by what it changed. */
  #pressed: 'arrow' | 'select' | null = null;
  #language = '';
  /** The board has been explained. */
  #knowsBoard = false;
  /** Phrases that come from the screen, which are not begun once they have left it. */
  readonly #shown = new WeakSet<Phrase>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(voices: SpeechSynthesisVoice[]) {
    this.#voices = voices;
    this.#speaker = new Speaker(utterWith(voices));
    const observer = new MutationObserver(() => this.#changed());
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['data-sentences', 'open', 'disabled'].concat(
        ['label', 'pressed', 'checked', 'disabled', 'hidden', 'busy'].map((name) => `aria-${name}`),
      ),
    });
    const first = { capture: true };
    this.#stops = [
      () => observer.disconnect(),
      on(window, 'focusin', () => this.#changed(), first),
      on(window, 'input', () => this.#changed(), first),
      on(window, 'click', () => this.pressed('select'), first),
    ];
    for (const { line, text } of passagesOf(document.body)) if (line) this.#logged.set(line, text);
    const more = t('speech.keys.more', { repeat: t('speech.repeat'), display: t('display.short') });
    // The first is heard even by someone who is trying every key.
    this.#speaker.say([phrase(t('speech.keys'), true), phrase(more)]);
    this.#changed();
  }

  busy(): boolean {
    if (this.#timer !== undefined) this.#read();
    return this.#speaker.busy;
  }

  pressed(key: 'arrow' | 'select'): void {
    this.#speaker.interrupt();
    this.#pressed = key;
    this.#changed();
  }

  /** Says these at once, in place of whatever it was saying. */
  answer(texts: string[]): void {
    this.#speaker.silence();
    this.#speaker.say(texts.map((text) => phrase(text)));
  }

  /** The latest moves and throws, and then the screen. */
  repeat(): void {
    const scope = scopeInFront();
    const lines = passagesOf(scope).filter(({ line }) => line);
    this.answer(lines.map(({ text }) => text));
    this.#told.delete(scope);
    this.#focus = {};
    this.#changed();
  }

  /** `farewell` outlasts it. */
  close(farewell: Phrase): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#timer);
    this.#speaker.silence();
    this.#speaker.say([farewell]);
  }

  #changed(): void {
    this.#timer ??= setTimeout(() => this.#read(), SETTLING);
  }

  #read(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const scope = scopeInFront();
    const passages = passagesOf(scope);
    const told = this.#told.get(scope) ?? new Set();
    const present = new Set(passages.map(({ text }) => text));
    const fresh: Phrase[] = this.#withoutVoice();
    for (const { text, line } of passages) {
      if (line ? this.#logged.get(line) === text : told.has(text)) continue;
      if (line) this.#logged.set(line, text);
      told.add(text);
      fresh.push(phrase(text, line !== undefined));
    }
    this.#told.set(scope, present);
    for (const each of fresh) this.#shown.add(each);

    const [before, focus] = [
      this.#focus.phrases ?? [],
      this.#focusPhrases(present, fresh.length > 0),
    ];
    this.#speaker.drop((each) =>
      before.includes(each) ? focus.length > 0 : this.#shown.has(each) && !present.has(each.text),
    );
    this.#speaker.say([...fresh, ...focus]);
  }

  /** A visitor who has chosen a language that nothing here can speak is told why it goes quiet. */
  #withoutVoice(): Phrase[] {
    if (this.#language === settings.language) return [];
    this.#language = settings.language;
    if (voiceFor(settings.language, this.#voices)) return [];
    return [{ text: ENGLISH['speech.noVoice'], language: 'en', kept: true }];
  }

  #introduce(group: Element): string[] {
    if (group.role !== 'grid') return introductionOf(group);
    const key = this.#knowsBoard ? 'speech.board.again' : 'speech.board';
    this.#knowsBoard = true;
    return [t(key)];
  }

  #focusPhrases(present: Set<string>, hasNews: boolean): Phrase[] {
    const [control, last, pressed] = [document.activeElement, this.#focus, this.#pressed];
    if (pressed === 'arrow' || hasNews) this.#pressed = null;
    if (!control || control === document.body) return [];
    const [name, state, group] = [nameOf(control), stateOf(control), groupOf(control)];
    const words = `${name} ${state}`;
    this.#focus = { ...last, control, group, words };

    if (pressed !== 'arrow') {
      // A heading has been read with its page.
      if (control.matches('h1, h2'))
        return control === last.control ? [] : this.#remember([phrase(t('speech.down'))]);
      // A button that is busy will soon have more to say.
      if (isUnavailable(control)) return [];
      // The move itself says what has become of a square.
      const changed = !isSquare(control) && (words !== last.words || (pressed && hasNews));
      if (control === last.control && !changed) return [];
    }
    const unheard = (texts: string[]): Phrase[] =>
      [...new Set(texts)].filter((text) => !present.has(text)).map((text) => phrase(text));
    const language = control.closest('[lang]')?.getAttribute('lang') ?? settings.language;
    const own =
      language !== settings.language && voiceFor(language, this.#voices)
        ? [{ text: name, language }, phrase(state)]
        : [phrase([name, state].filter(Boolean).join(', '))];
    return this.#remember([
      ...unheard(group && group !== last.group ? this.#introduce(group) : []),
      ...own.filter(({ text }) => text),
      ...unheard(control === last.control ? [] : hintsOf(control)),
    ]);
  }

  #remember(phrases: Phrase[]): Phrase[] {
    this.#focus.phrases = phrases;
    this.#pressed = null;
    return phrases;
  }
}

import { SvelteMap } from 'svelte/reactivity';
import type { GameEvent } from '../../../../engine/core/events';
import type { Remark } from '../../../../engine/games/study';
import { holds } from '../../../../engine/records/lines';
import { call } from '../../../base/api';

/** A stored session's comments, arrows and variations. A variation's events are from the start. */
export class Notebook {
  variations = $state.raw<GameEvent[][]>([]);
  private readonly remarks = new SvelteMap<string, string>();

  constructor(private readonly id: string) {}

  async load(): Promise<void> {
    const { remarks, variations } = await call('study.open', this.id);
    this.variations = variations;
    for (const { kind, moment, value } of remarks) {
      // What is here already may have been typed since.
      if (!this.remarks.has(`${kind} ${moment}`)) this.remarks.set(`${kind} ${moment}`, value);
    }
  }

  read(kind: Remark['kind'], moment: string): string {
    return this.remarks.get(`${kind} ${moment}`) ?? '';
  }

  /** At every keystroke, since there may be no warning before the power goes. */
  async write(remark: Remark): Promise<void> {
    this.remarks.set(`${remark.kind} ${remark.moment}`, remark.value);
    await call('study.remark', { id: this.id, remark });
  }

  has(events: GameEvent[]): boolean {
    return this.variations.some((variation) => holds(variation, events));
  }

  async keep(events: GameEvent[]): Promise<void> {
    await call('study.keep', { id: this.id, events });
    await this.load();
  }

  async drop(events: GameEvent[]): Promise<void> {
    await call('study.drop', { id: this.id, events });
    this.remarks.clear();
    await this.load();
  }
}

interface Stop {
  name: string;
  /** Left out of a visitor's later lives. */
  once?: boolean;
}

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Leaves the scene of that name out of the rest of the visit. */
export function markSeen(storage: Store, name: string): void {
  storage.setItem(`seen ${name}`, 'yes');
}

/** Where a visit is in a list of scenes. Plain state, which `storage` carries over a reload. */
export class Itinerary<Scene extends Stop> {
  scene: Scene;

  readonly #scenes: Scene[];
  readonly #storage: Store;
  readonly #key: string;

  /** `life` is the id of the session that the scenes are about. */
  constructor(scenes: Scene[], life: string, storage: Store) {
    this.#storage = storage;
    this.#key = `scene ${life}`;
    this.#scenes = scenes.filter((scene) => this.#isDue(scene));
    this.scene =
      this.#scenes.find(({ name }) => name === storage.getItem(this.#key)) ?? this.#scenes[0];
  }

  get upcoming(): Scene | undefined {
    return this.#scenes.slice(this.#index + 1).find((scene) => this.#isDue(scene));
  }

  get previous(): Scene | undefined {
    return this.#scenes.slice(0, this.#index).findLast((scene) => this.#isDue(scene));
  }

  find<Wanted extends Scene>(isWanted: (scene: Scene) => scene is Wanted): Wanted | undefined {
    return this.#scenes.find(isWanted);
  }

  next(): void {
    if (this.scene.once) markSeen(this.#storage, this.scene.name);
    this.#show(this.upcoming);
  }

  back(): void {
    this.#show(this.previous);
  }

  /** Only ever forwards: a visit that is already past that scene stays where it is. */
  skipTo(isWanted: (scene: Scene) => boolean): void {
    const index = this.#scenes.findIndex(isWanted);
    if (index > this.#index) this.#show(this.#scenes[index]);
  }

  get #index(): number {
    return this.#scenes.indexOf(this.scene);
  }

  #isDue({ name }: Scene): boolean {
    return this.#storage.getItem(`seen ${name}`) === null;
  }

  #show(scene: Scene | undefined): void {
    if (!scene) return;
    this.scene = scene;
    this.#storage.setItem(this.#key, scene.name);
  }
}

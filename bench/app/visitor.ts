import { setTimeout as sleep } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { askAgainIfLost, touch, type Running } from './launch';

type Point = { x: number; y: number };
type Modifier = 'control' | 'alt' | 'meta' | 'shift';

const KEYS =
  'Tab Tab Enter Space Escape Up Down Left Right Backspace E 4 N F1 F4 F5 F9 F11 F12 W Q R P I = -'.split(
    ' ',
  );
const MODIFIERS: Modifier[][] = [[], [], [], ['control'], ['alt'], ['meta'], ['control', 'shift']];

/** The middle of each thing matching a selector that can be touched now. */
function centresOf(selector: string): string {
  return `[...(document.querySelector('dialog[open]') ?? document).querySelectorAll(${JSON.stringify(selector)})]
    .map((element) => element.getBoundingClientRect()).filter((box) => box.width > 4)
    .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))`;
}

/** A seeded visitor who touches and types at random, but often enough to the purpose to get somewhere. */
export class Visitor {
  actions = 0;
  private readonly random = xoroshiro128plus(1853);

  constructor(private readonly running: Running) {}

  below(limit: number): number {
    return uniformInt(this.random, 0, limit - 1);
  }

  async act(): Promise<void> {
    this.actions++;
    const kind = this.below(100);
    if (kind < 35)
      await this.touchOne('button.primary:enabled, main [role=group] button, [data-target]');
    else if (kind < 50) await this.touchOne('button:enabled:not([role=grid] *), input');
    else if (kind < 70) await touch(this.running, await this.anywhere());
    else if (kind < 78) await this.pinch();
    else await askAgainIfLost(() => this.type());
    await sleep(40 + this.below(160));
  }

  async touchOne(selector: string): Promise<void> {
    const points = await this.running.page.evaluate<Point[]>(centresOf(selector));
    if (points.length > 0) await touch(this.running, points[this.below(points.length)]);
  }

  private async anywhere(): Promise<Point> {
    const [width, height] = await this.running.page.evaluate<number[]>('[innerWidth, innerHeight]');
    return { x: this.below(width), y: this.below(height) };
  }

  private async pinch(): Promise<void> {
    for (const type of ['touchStart', 'touchMove', 'touchMove'] as const) {
      const touchPoints = [
        { ...(await this.anywhere()), id: 0 },
        { ...(await this.anywhere()), id: 1 },
      ];
      await this.running.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await this.running.cdp.send('Input.dispatchTouchEvent', {
      type: this.below(3) ? 'touchEnd' : 'touchCancel',
      touchPoints: [],
    });
  }

  /** Through the main process, where a real keyboard's shortcuts arrive. */
  private type(): Promise<void> {
    const key = {
      keyCode: KEYS[this.below(KEYS.length)],
      modifiers: MODIFIERS[this.below(MODIFIERS.length)],
    };
    return this.running.app.evaluate(({ BrowserWindow }, key) => {
      // The wall too, should a system ever give it the keyboard.
      for (const { webContents } of BrowserWindow.getAllWindows())
        for (const type of ['keyDown', 'char', 'keyUp'] as const)
          webContents.sendInputEvent({ type, ...key });
    }, key);
  }
}

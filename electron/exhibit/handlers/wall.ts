import { z } from 'zod';
import { rulesId } from '../../../db/history/rules-id';
import { scenarioSchema } from '../../../engine/citizens/scenario';
import { gather, type Lived } from '../../../engine/exhibit/gathering';
import { wallViewSchema, type WallView } from '../../../engine/exhibit/wall-view';
import { lifeIn } from '../../../engine/games/lives';
import { today } from '../visit-counter';
import type { Context } from '../../app/context';
import { onWayland, Wall } from '../wall';
import { handler, onlookerHandler, visitorHandler } from '../../gateway/handler';
import { connectWindow } from '../../gateway/ipc';

export function openWall(context: Context): Wall {
  const { clients, exhibit, window } = context;
  return new Wall(window, {
    asked: context.options.wall,
    chosen: () => context.store.settings.read().wallDisplay,
    locked: () => exhibit.open,
    admit: (contents) => connectWindow(clients, contents, () => 'onlooker'),
  });
}

export function wallHandlers(context: Context, wall: Wall) {
  const { clients, exhibit, window } = context;
  const lived = (): Lived[] => context.store.visits.livedOn(today());
  let view: WallView | null = null;
  /** An ending is stored before its visitor sees it, so nothing gathers while a life is played. */
  let held: Lived[] | null = null;

  function show(next: WallView | null): void {
    held = next?.status === 'playing' ? (held ?? lived()) : null;
    clients.broadcast('wall', (view = next));
  }
  exhibit.events.on('reset', () => show(null));
  window.webContents.on('did-navigate', () => show(null));

  return {
    // Only the visitor's window knows when a throw has landed.
    'wall.show': visitorHandler(wallViewSchema.nullable(), show),
    'wall.view': onlookerHandler(z.void(), () => view),
    'wall.today': onlookerHandler(z.array(scenarioSchema), (offered) => {
      const rules = offered.map((scenario) => rulesId(lifeIn(scenario)));
      return gather(held ?? lived(), rules);
    }),

    'wall.displays': handler(z.void(), () => ({
      asked: context.options.wall,
      wayland: onWayland(),
      displays: wall.displays().map(({ id, label, size }) => ({ id, label, ...size })),
    })),

    'wall.choose': handler(z.number().nullable(), (wallDisplay) => {
      context.store.settings.change({ wallDisplay });
      wall.arrange();
    }),
  };
}

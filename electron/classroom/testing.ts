import type { Store } from '../../db/store';
import type { Station } from '../../engine/classroom/station';
import { gatherWork } from '../storage/transfer/gather';
import { FolderErasure } from './folder-erasure';
import { FolderSync } from './folder-sync';

type Parts = ConstructorParameters<typeof FolderSync>[0];

/** Makes a store a teacher's machine, which `gathers`, or else a kiosk, at this class folder. */
export function syncAt(
  store: Store,
  { folder, gathers }: Pick<Station, 'folder' | 'gathers'>,
  parts: Partial<Parts> = {},
): FolderSync {
  store.settings.changeStation({ folder, gathers, locked: !gathers });
  return new FolderSync({
    store: () => store,
    machine: store.db.name,
    gather: (files) => gatherWork(store, files),
    erasure: new FolderErasure({} as never),
    tell() {},
    ...parts,
  });
}

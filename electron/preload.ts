import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL } from './channels';
import type { Answer } from './gateway';

const bridge = {
  call: (name: string, payload: unknown): Promise<Answer> =>
    ipcRenderer.invoke(CALL_CHANNEL, name, payload),
};
export type Bridge = typeof bridge;

contextBridge.exposeInMainWorld('bridge', bridge);

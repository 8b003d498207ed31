import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL } from './channels';
import type { Settled } from './failure';

const bridge = {
  call: (name: string, payload: unknown): Promise<Settled<unknown>> =>
    ipcRenderer.invoke(CALL_CHANNEL, name, payload),
};
export type Bridge = typeof bridge;

contextBridge.exposeInMainWorld('bridge', bridge);

import { writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { readRecord } from './read-record';

/** Asks where a file should go. Null if the user thinks better of it. */
export async function askSavePath(window: BrowserWindow, name: string): Promise<string | null> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  return canceled ? null : filePath;
}

/** Flushed, because the USB stick may be pulled as soon as the app says it is done. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  content: string | Uint8Array,
): Promise<string | null> {
  const path = await askSavePath(window, name);
  if (path) await writeFile(path, content, { flush: true });
  return path;
}

export async function askOpenPaths(
  window: BrowserWindow,
  extensions: string[],
  many = false,
): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    filters: [{ name: extensions.join(', ').toUpperCase(), extensions }],
    properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  return canceled ? [] : filePaths;
}

/** Asks for one of the app's JSON files and reads it. */
export async function openWith<Content>(
  window: BrowserWindow,
  parse: (bytes: Uint8Array) => Content,
): Promise<Content | null> {
  // Notepad adds .txt to a name unless it is told not to.
  const [path] = await askOpenPaths(window, ['json', 'txt']);
  return path ? readRecord(path, parse) : null;
}

/** A suggested file name from text a user typed: its letters and digits, never a path. */
export function fileNameFor(text: string, ending: string): string {
  const words = text.slice(0, 80).match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words, ending].join('-');
}

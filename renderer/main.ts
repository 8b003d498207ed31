import './wake';
import './ui/styles';
import './ui/board/board.css';
import { declareOtherFaces, isPlainLatin, loadLatinFaces } from './ui/styles/fonts';
import { loadLibrary } from './base/library.svelte';
import { mount, type Component } from 'svelte';
import App from './shell/App.svelte';
import { prepareMessages } from './base/messages';
import { reportFailures } from './base/notices.svelte';
import { loadSettings, settings } from './base/settings.svelte';
import { installInput } from './ui/input';
import { loadScreen } from './shell/loaded.svelte';
import { SCREENS } from './shell/screens';
import { PRESENTERS } from './games/registry';
import { enlist, loadViews } from './table/presenter';

/** Milliseconds within which the first screen is painted. */
const FIRST_SCREEN = 300;

enlist(PRESENTERS);
loadLatinFaces();
const query = new URLSearchParams(location.search);

async function show(loading: Promise<{ default: Component }>): Promise<void> {
  const [root] = await Promise.all([loading, loadViews()]);
  mount(root.default, { target: document.body });
}

async function openWindow(): Promise<void> {
  installInput();
  reportFailures();
  await Promise.all([loadSettings(), loadLibrary(), prepareMessages()]);
  const order = query.get('print');
  if (order || !isPlainLatin(settings.language)) await declareOtherFaces();
  // Not when idle, as the page is while it waits for its first screen.
  else setTimeout(() => void declareOtherFaces(), FIRST_SCREEN);
  if (order) {
    const [{ showSheet }] = await Promise.all([import('./shell/sheets'), loadViews()]);
    return showSheet(JSON.parse(order));
  }
  if (query.has('wall')) return show(import('./screens/exhibit/wall/WallOrDark.svelte'));
  await loadScreen(SCREENS);
  mount(App, { target: document.body });
}

async function openPreview(): Promise<void> {
  await declareOtherFaces();
  await show(import('./screens/exhibit/preview/Preview.svelte'));
}

// Not awaited: what is loaded later may import this module, and would wait for it for ever.
void (query.has('preview') ? openPreview() : openWindow());

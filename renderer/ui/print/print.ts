import './print.css';
import { mount, unmount, type Component } from 'svelte';
import { call, type Input } from '../../base/api';
import { settings } from '../../base/settings.svelte';
import { startJob } from '../jobs/jobs.svelte';

type Props = Record<string, unknown>;

/** Resolves when the sheet is ready to print, with the way to take it down. */
export async function layOut<P extends Props>(
  sheet: Component<P>,
  props: P,
): Promise<() => Promise<void>> {
  const target = document.body.appendChild(document.createElement('div'));
  target.className = 'sheet';
  const mounted = mount(sheet, { target, props });
  // Charts measure themselves in one frame and are drawn in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  return () => unmount(mounted).then(() => target.remove());
}

export function savePdf(sheet: Input<'print.pdf'>['sheet']): Promise<void> {
  return startJob(call('print.pdf', { sheet, language: settings.language }));
}

export async function printOnPaper<P extends Props>(sheet: Component<P>, props: P): Promise<void> {
  if (document.querySelector('.sheet')) return;
  const takeDown = await layOut(sheet, props);
  window.print();
  await takeDown();
}

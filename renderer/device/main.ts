/** The page that a student's browser loads from the room. It is plain HTTP, so no secure context. */
import '../ui/styles';
import '../ui/board/board.css';
import './fonts.css';
import './group-by';
import './no-eval';
import { mount } from 'svelte';
import { reportFailures } from '../base/notices.svelte';
import { PRESENTERS } from '../games/registry';
import { enlist } from '../table/presenter';
import { installInput } from '../ui/input';
import Device from './Device.svelte';
import { supplyMissingFonts } from './missing-fonts';
import { bridge, startPresence } from './presence.svelte';
import { loadFirstSettings } from './settings';

window.bridge = bridge;
enlist(PRESENTERS);
installInput();
reportFailures();
void Promise.all([loadFirstSettings(), supplyMissingFonts()]).then(() => {
  startPresence();
  mount(Device, { target: document.body });
});

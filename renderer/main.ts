import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/fraunces/opsz-italic.css';
import { loadLibrary } from './scenarios/library.svelte';
import './styles/tokens.css';
import './styles/base.css';
import './board/board.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { reportFailures } from './app/notices.svelte';
import { loadSettings } from './app/settings.svelte';

reportFailures();
await Promise.all([loadSettings(), loadLibrary()]);
mount(App, { target: document.body });

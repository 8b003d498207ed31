<!-- Staff teach the exhibit their hardware's keys by pressing them. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { conflictOf, KEY_ROLES, keyName, type KeyRole } from '../../../../engine/exhibit/keypad';
  import { t } from '../../../base/messages';
  import { saveSettings, settings } from '../../../base/settings.svelte';
  import { noteActivity } from '../../../base/visit';
  import { watchGamepads } from '../../../ui/input/gamepad';
  import { hearNextKeys } from '../../../ui/input/keypad';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';

  let teaching = $state<KeyRole | null>(null);
  let trouble = $state('');

  function wordsFor(name: string): string {
    const [, kind, place] = /^(Pad|Axis)(\d+[+-]?)$/.exec(name) ?? ['', '', ''];
    if (kind) return t(kind === 'Pad' ? 'keys.button' : 'keys.stick', { place });
    return name.replace(/^(Key|Digit)(?=.$)/, '');
  }

  function save(role: KeyRole, name?: string): void {
    const kept = Object.entries({ ...settings.keys, [role]: name }).filter(([, each]) => each);
    void saveSettings({ keys: Object.fromEntries(kept) });
  }

  function learn(role: KeyRole, name: string): void {
    noteActivity();
    const conflict = conflictOf(name, role, settings.keys);
    const key = wordsFor(name);
    if (conflict === 'reserved') trouble = t('keys.reserved', { key });
    else if (conflict) trouble = t('keys.taken', { key, role: t(`keys.${conflict}`) });
    else {
      save(role, name);
      dialog()?.close();
    }
  }

  let prompt = $state<HTMLElement>();
  const dialog = (): HTMLDialogElement | null | undefined => prompt?.closest('dialog');

  $effect(() => {
    const role = teaching;
    if (!role) return;
    trouble = '';
    const stops = [
      hearNextKeys((event) => learn(role, keyName(event))),
      watchGamepads((name, down) => down && learn(role, name)),
    ];
    return () => stops.forEach((stop) => stop());
  });
</script>

<section class="card stack">
  <h2>{t('keys.title')}</h2>
  <p class="quiet">{t('keys.hint')}</p>
  <ul>
    {#each KEY_ROLES as role (role)}
      {const name = $derived(settings.keys[role])}
      {const label = $derived(t(`keys.${role}`))}
      <li>
        <span>{label}</span>
        {#if name}
          <kbd><bdi>{wordsFor(name)}</bdi></kbd>
          <Button
            iconOnly
            icon={Eraser}
            label={t('keys.forget', { role: label })}
            onclick={() => save(role)}
          />
        {/if}
        <Button
          label={t('keys.teach')}
          aria-label="{t('keys.teach')}: {label}"
          onclick={() => (teaching = role)}
        />
      </li>
    {/each}
  </ul>
</section>

{#if teaching}
  <Dialog title={t(`keys.${teaching}`)} closeLabel={t('cancel')} onclose={() => (teaching = null)}>
    <p bind:this={prompt}>{t(teaching === 'headphones' ? 'keys.plug' : 'keys.press')}</p>
    <p role="alert"><strong>{trouble}</strong></p>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    gap: 0 2.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }

  span {
    flex: 1;
    font-weight: 650;
  }

  kbd {
    padding: 0.2rem 0.6rem;
    border-radius: var(--radius);
    background: var(--wash);
    font: inherit;
    overflow-wrap: anywhere;
  }
</style>

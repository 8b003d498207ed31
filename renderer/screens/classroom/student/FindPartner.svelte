<!-- At the door of a lesson for two: each has a code, and either types the other's. -->
<script lang="ts">
  import { CODE_DIGITS } from '../../../../engine/classroom/team';
  import { plainNumber } from '../../../../engine/formats/typed-text';
  import { NAME_LENGTH } from '../../../../engine/games/session';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import { pairNews } from '../../../base/pair.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Field from '../../../ui/widgets/Field.svelte';

  const { code } = $derived(pairNews());
  let name = $state('');
  let typed = $state('');
  const theirs = $derived(plainNumber(typed).replace(/\D/g, ''));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await (code ? call('pair.join', theirs) : call('pair.seek', name));
    notify(null);
  }
</script>

<form class="card stack" aria-label={t('pair.title')} onsubmit={submit}>
  <h2>{t('pair.title')}</h2>
  {#if code}
    <p role="status">{t('pair.codeHint')} <strong class="own">{code}</strong></p>
    <Field label={t('pair.code')}>
      <input inputmode="numeric" autocomplete="off" maxlength="20" bind:value={typed} />
    </Field>
    <div class="row">
      <Button label={t('back')} onclick={() => call('pair.seek', null)} />
      <Button
        kind="primary"
        type="submit"
        label={t('pair.join')}
        disabled={theirs.length < CODE_DIGITS}
      />
    </div>
  {:else}
    <p>{t('pair.seekHint')}</p>
    <Field label={t('pair.nickname')}>
      <input autocomplete="off" maxlength={NAME_LENGTH} bind:value={name} />
    </Field>
    <Button kind="primary" type="submit" label={t('pair.seek')} disabled={!name.trim()} />
  {/if}
</form>

<style>
  form {
    grid-column: 1 / -1;
  }

  .own {
    display: block;
    color: var(--xin);
    font: 700 3rem / 1.2 var(--sans);
    letter-spacing: 0.15em;
    text-align: center;
  }
</style>

<script lang="ts">
  import { JOIN_DIGITS } from '../../engine/classroom/room';
  import { takeFocus } from '../base/focus';
  import { explain } from '../base/errors';
  import { t } from '../base/messages';
  import { pairNews } from '../base/pair.svelte';
  import Button from '../ui/widgets/Button.svelte';
  import Field from '../ui/widgets/Field.svelte';
  import LanguageChoice from '../ui/widgets/LanguageChoice.svelte';
  import { comeBack, join, presence } from './presence.svelte';

  const { ending, refusal, stage } = $derived(presence);
  /** What is said to a class speaks of teachers and teams. */
  const betweenFriends = $derived(pairNews().friends && ending !== null && ending !== 'replaced');
  let code = $state('');
  const digits = $derived(code.match(/\p{Nd}/gu)?.length ?? 0);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    join(code);
  }
</script>

<main>
  <div class="stack">
    <header class="stack">
      <p class="eyebrow">{t('game.citizens')}</p>
      <h1 tabindex="-1" {@attach takeFocus}>{t(`device.${ending ?? 'join'}`)}</h1>
      <p class="lead">{t(betweenFriends ? 'pair.kept' : `device.${ending ?? 'join'}.hint`)}</p>
    </header>
    {#if ending === 'replaced'}
      <Button kind="primary" label={t('device.useThisTab')} onclick={comeBack} />
    {:else}
      <form class="card stack" autocomplete="off" onsubmit={submit}>
        <Field label={t('room.code')} error={refusal ? explain(refusal) : undefined}>
          <input
            inputmode="numeric"
            enterkeyhint="go"
            autocomplete="off"
            maxlength="20"
            bind:value={code}
          />
        </Field>
        <Button
          kind="primary"
          type="submit"
          label={t('device.enter')}
          aria-busy={stage === 'joining'}
          disabled={digits < JOIN_DIGITS}
        />
      </form>
    {/if}
    <LanguageChoice />
  </div>
</main>

<style>
  main {
    display: grid;
    height: 100%;
    padding: 1.2rem 1rem;
    overflow-y: auto;
  }

  main > div {
    --gap: 1.3rem;
    width: min(100%, 30rem);
    margin: auto;
  }

  header {
    --gap: 0.4rem;
  }

  form input {
    font: 700 2rem var(--sans);
    letter-spacing: 0.3em;
    text-align: center;
  }
</style>

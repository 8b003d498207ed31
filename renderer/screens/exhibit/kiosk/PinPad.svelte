<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Delete from '@lucide/svelte/icons/delete';
  import { onMount } from 'svelte';
  import { PIN_DIGITS } from '../../../../engine/exhibit/pin';
  import { plainNumber } from '../../../../engine/formats/typed-text';
  import { call, type Output } from '../../../base/api';
  import { t } from '../../../base/messages';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';

  /** With `changing` it asks for a new PIN, which only staff may choose. */
  let {
    changing = false,
    onpassed,
    onclose,
  }: { changing?: boolean; onpassed: () => void; onclose: () => void } = $props();

  const SET_PIN = 'citizens-chess set-pin';

  let lock = $state.raw<Output<'exhibit.state'>>();
  let digits = $state('');
  let chosen = $state<string | null>(null);
  let trouble = $state('');
  /** Seconds until another attempt will be looked at. */
  let wait = $state(0);
  let waitEnds = 0;
  void call('exhibit.state').then((state) => (lock = state));

  const title = $derived(
    !changing ? t('pin.enter') : chosen ? t('pin.repeat') : t('pin.choose', PIN_DIGITS),
  );

  const notice = $derived(wait > 0 ? t('pin.wait', { seconds: wait }) : trouble);

  onMount(() => {
    const count = (): number => (wait = Math.ceil((waitEnds - performance.now()) / 1000));
    const timer = setInterval(count, 250);
    return () => clearInterval(timer);
  });

  function add(digit: string): void {
    if (wait > 0) return;
    digits = (digits + digit).slice(0, PIN_DIGITS.most);
    trouble = '';
  }

  async function submit(): Promise<void> {
    const pin = digits;
    if (!pin) return;
    digits = '';
    if (pin.length < PIN_DIGITS.least) {
      trouble = t('pin.short', { least: PIN_DIGITS.least });
    } else if (!changing) {
      const attempt = await call('exhibit.unlock', pin);
      wait = attempt.wait;
      waitEnds = performance.now() + wait * 1000;
      if (!attempt.right && wait === 0) trouble = t('pin.wrong');
    } else if (chosen === null) {
      chosen = pin;
      return;
    } else if (chosen === pin) {
      await call('exhibit.choosePin', pin);
    } else {
      [chosen, trouble] = [null, t('pin.mismatch')];
    }
    if (notice) return;
    onpassed();
    onclose();
  }

  function type(event: KeyboardEvent): void {
    if (event.key === 'Backspace') digits = digits.slice(0, -1);
    const digit = plainNumber(event.key);
    if (!/^\d$/.test(digit)) return;
    add(digit);
    document.getElementById('pin-submit')?.focus();
  }
</script>

<svelte:window onkeydown={type} />

{#if lock}
  <Dialog {title} closeLabel={t('cancel')} {onclose}>
    {#if !changing && !lock.hasPin}
      <p>{t('pin.unset')}</p>
      <p><code dir="ltr">{SET_PIN}</code></p>
    {:else}
      <p class="display" role={wait > 0 ? 'timer' : 'status'}>
        {#if notice}
          <span class="trouble">{notice}</span>
        {:else}
          <span aria-hidden="true">{'●'.repeat(digits.length)}</span>
          <span class="unseen">{t('pin.digits', { count: digits.length })}</span>
        {/if}
      </p>
      <div class="pad" dir="ltr" data-rapid data-typing>
        {#each '123456789' as digit (digit)}<Button
            label={digit}
            onclick={() => add(digit)}
          />{/each}
        <Button
          iconOnly
          icon={Delete}
          label={t('pin.erase')}
          onclick={() => (digits = digits.slice(0, -1))}
        />
        <Button label="0" onclick={() => add('0')} />
        <Button
          id="pin-submit"
          kind="primary"
          iconOnly
          icon={Check}
          label={t('pin.submit')}
          onclick={submit}
        />
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .display {
    display: grid;
    place-content: center;
    min-height: 3.2rem;
    border-radius: var(--radius);
    background: var(--wash);
    letter-spacing: 0.5rem;
  }

  .trouble {
    font-weight: 650;
    letter-spacing: normal;
  }

  .pad {
    display: grid;
    grid-auto-rows: 3.6rem;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
    font-size: 1.4rem;
  }
</style>

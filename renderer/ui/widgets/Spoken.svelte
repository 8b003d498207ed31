<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../base/messages';

  interface Props {
    /** Those that were not here last time are said, once and in order. */
    sentences: string[];
    /** The label of the button that holds the focus. Orca says nothing when that changes. */
    button?: string;
    /** Lets another on the same screen speak first. */
    afterwards?: boolean;
  }

  let { sentences, button, afterwards = false }: Props = $props();

  /** Milliseconds. The wait puts it after what the focus says, and skips words that flash by. */
  const TIME = { wait: 300, afterwards: 800, noticed: 350, kept: 4000 };

  /** As one value, so that a new list of the same sentences is no change. */
  const text = $derived(sentences.join('\n'));
  let said = $state('');
  let told: string[] = [];
  let named = untrack(() => button);

  const closed = (words: string): string => (/\p{P}$/u.test(words) ? words : `${words}.`);

  $effect(() => {
    const now = text.split('\n').filter(Boolean);
    const label = now.length > 0 ? button : undefined;
    // Emptied first, or only the letters that differ would count as new.
    said = '';
    if (now.length === 0) return void (told = []);
    let timer = setTimeout(
      () => {
        const fresh = now.filter((each) => !told.includes(each));
        if (label && label !== named) fresh.push(t('spoken.button', { label }));
        said = fresh.map(closed).join(' ');
        // Whose turn it is must be said again after any other words, however soon it comes back.
        told = told.filter((each) => now.includes(each));
        // What is replaced before a screen reader can notice it is still to be said.
        timer = setTimeout(() => {
          [told, named] = [now, label ?? named];
          // It is on the screen as well, and someone who reads on should meet it once.
          timer = setTimeout(() => (said = ''), TIME.kept);
        }, TIME.noticed);
      },
      afterwards ? TIME.afterwards : TIME.wait,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onfocusin={() => (named = button ?? named)} />

<!-- One piece of text, because the parts of a larger live region are read in no fixed order. -->
<!-- The exhibit's own voice takes the sentences from the attribute, with no wait. -->
<p class="unseen" role="status" data-sentences={text} data-afterwards={afterwards || undefined}>
  {said}
</p>

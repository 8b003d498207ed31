<script lang="ts">
  import type { Setup } from '../../../../engine/games/games';
  import { reach } from '../../../base/visit';
  import { beginChoices, playAsVisitor } from '../offer';
  import Question from './Question.svelte';

  /** The life that follows. Without one, a life of choices does. */
  let { setup }: { setup?: Setup } = $props();

  // The visit begins here, so that those who leave at the question are counted.
  reach('first_round');
</script>

<Question when="before" ondone={() => (setup ? playAsVisitor(setup) : beginChoices())} />

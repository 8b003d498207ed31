<script lang="ts">
  import { goHome } from '../../../base/router.svelte';
  import Question from './Question.svelte';

  let { next }: { next?: { run: () => void } } = $props();
</script>

<Question when="after" ondone={next?.run ?? goHome} />

<script lang="ts">
  import { noteLife } from '../offer';
  import Visit from './Visit.svelte';

  let { id }: { id: string } = $props();

  noteLife();
</script>

<Visit {id} lived />

<script lang="ts">
  import Figure from './Figure.svelte';
</script>

<Figure side="black" />

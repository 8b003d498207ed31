<script lang="ts">
  import type { RoomView } from '../../../../engine/classroom/room';
  import Invitation from './Invitation.svelte';

  let { view }: { view: RoomView } = $props();
</script>

<div><Invitation {view} /></div>

<style>
  div {
    --align: center;
    --qr: 15em;
    font-size: 1.1em;
  }
</style>

<script lang="ts">
  import Piece from '../../ui/board/Piece.svelte';
</script>

<Piece role="king" />

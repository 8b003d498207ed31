<!-- Here while a visitor has the exhibit. -->
<script lang="ts">
  import { steer } from '../../../ui/input/keypad';

  $effect(steer);
</script>

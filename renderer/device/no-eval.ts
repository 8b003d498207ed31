import { config } from 'zod';

// Or zod tries `new Function`, which breaks the page's policy.
config({ jitless: true });

/** Seeds are unsigned 32-bit numbers. This stands alone so that starting up need not load more. */
export const MAX_SEED = 0xffffffff;

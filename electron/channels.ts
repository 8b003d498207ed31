/** The window asks, the main process answers. */
export const CALL_CHANNEL = 'call';

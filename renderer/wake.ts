/** Runs before any other module, because the main process starts its services at the first request. */

// The staff's preview has no bridge.
if ('bridge' in window) void window.bridge.call('settings.read', undefined);

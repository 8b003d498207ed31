import { expect, test } from 'vitest';
import { lostSandbox, parseLaunchOptions } from './launch-options';
import { linux } from './linux';
import { macos } from './macos';
import { windows } from './windows';

const host = (home, env = {}, present = []) => ({
  home,
  env,
  exists: (path) => present.includes(path),
});

test('Windows keeps new data off the roaming profile, and still finds what is there', () => {
  const env = { APPDATA: '\\\\school\\ana', LOCALAPPDATA: 'D:\\Local' };
  const earlier = '\\\\school\\ana\\citizens-chess';
  expect(windows.dataFolder(host('C:\\ana', env))).toBe('D:\\Local\\citizens-chess\\Data');
  expect(windows.dataFolder(host('C:\\ana', env, [earlier]))).toBe(earlier);
  expect(windows.dataFolder(host('C:\\ana'))).toBe('C:\\ana\\AppData\\Local\\citizens-chess\\Data');
});

test('Linux and macOS keep their data where they always did', () => {
  expect(linux.dataFolder(host('/home/ana'))).toBe('/home/ana/.config/citizens-chess');
  expect(linux.dataFolder(host('/home/ana', { XDG_CONFIG_HOME: '/c' }))).toBe('/c/citizens-chess');
  expect(macos.dataFolder(host('/ana'))).toBe('/ana/Library/Application Support/citizens-chess');
});

test('a Windows login item has a quoted path and bare arguments, and names the portable file itself', () => {
  const args = ['--kiosk', '--data-dir', 'D:\\East wing'];
  const portable = host('C:\\ana', { PORTABLE_EXECUTABLE_FILE: 'E:\\chess.exe' });
  const { entry, holds } = windows.loginItem(portable, 'Chess', { path: 'C:\\Temp\\a.exe', args });
  expect(entry).toEqual({ path: '"E:\\chess.exe"', args });
  expect(holds({ openAtLogin: true, executableWillLaunchAtLogin: true })).toBe(true);
  expect(holds({ openAtLogin: true, executableWillLaunchAtLogin: false })).toBe(false);
});

test('--room takes a host and a port, and nothing less', () => {
  const room = (...args) => parseLaunchOptions(['--room', ...args]).room;
  expect(room('0.0.0.0:0')).toEqual({ host: '0.0.0.0', port: 0 });
  expect(room('[::1]:8420')).toEqual({ host: '::1', port: 8420 });
  for (const args of [[], ['8420'], ['localhost'], [':8420'], ['localhost:65536']])
    expect(() => room(...args)).toThrow('HOST:PORT');
});

test('a macOS login item holds only once the system has enabled it', () => {
  const { holds } = macos.loginItem(host('/ana'), 'Chess', { path: '/a', args: [] });
  const statuses = ['enabled', 'requires-approval', 'not-registered', 'not-found'];
  expect(statuses.filter((status) => holds({ openAtLogin: true, status }))).toEqual(['enabled']);
});

test('a Linux login item escapes its arguments, and names the AppImage itself', () => {
  const { file, text } = linux.loginItem(host('/ana', { APPIMAGE: '/a b.AppImage' }), 'Chess', {
    path: '/tmp/mount/a',
    args: ['100% "$x"'],
  });
  expect(file).toBe('/ana/.config/autostart/citizens-chess.desktop');
  expect(text).toContain(String.raw`Exec="/a b.AppImage" "100%% \\"\\$x\\""`);
});

test('an AppImage does without its sandbox only for root, or when told to', () => {
  const lost = (args, env = { APPIMAGE: '/a' }, user = 1000) =>
    lostSandbox(parseLaunchOptions(args), env, user);
  expect(lost(['--no-sandbox', '--kiosk'])).toBe(true);
  expect(lost(['--kiosk'])).toBe(false);
  expect(lost(['--no-sandbox', '--allow-no-sandbox'])).toBe(false);
  expect(lost(['--no-sandbox'], {})).toBe(false);
  expect(lost(['--no-sandbox'], undefined, 0)).toBe(false);
});

test('macOS has its menu emptied, and leaves kiosk mode to regain the screen', () => {
  expect(macos.menu(true)).toEqual([]);
  expect(macos.menu(false)).toContainEqual({ role: 'editMenu' });
  expect(macos.kioskSteps({ kiosk: true, fullScreen: false })).toEqual([false, true]);
  expect(macos.kioskSteps({ kiosk: true, fullScreen: true })).toEqual([true]);
  expect(macos.kioskSteps({ kiosk: false, fullScreen: false })).toEqual([true]);
});

test('Windows expands a pattern itself, and keeps one that matches nothing for the error', () => {
  const names = ['b (2).JSON', 'a (1).json', 'a (1)xjson', 'c.zip'];
  const stick = { ...host('C:\\ana', {}, ['E:\\[5b]']), namesIn: () => names };
  const named = (word) => windows.filesNamed(stick, word);
  expect(named('E:\\[5b]\\* (?).json')).toEqual(['E:\\[5b]\\a (1).json', 'E:\\[5b]\\b (2).JSON']);
  for (const word of ['E:\\[5b]\\*.pgn', 'F:\\*.json', 'c.zip'])
    expect(named(word)).toEqual([word]);
  for (const other of [linux, macos]) expect(other.filesNamed(stick, '*.zip')).toEqual(['*.zip']);
});

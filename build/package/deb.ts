import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import config from '../../electron-builder';
import { description, desktopName, name, productName, version } from '../../package.json';
import { runStep } from '../base/commands';
import { dist, root } from '../base/paths';
import { FALLBACK_NOTICE } from './notices';

const HOME = `opt/${name}`;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${name}
Icon=${name}
Terminal=false
Categories=${config.linux.category}
StartupWMClass=${name}
`;

/** It has no maintainer scripts, so installing and removing touch only the files it lists. */
export async function writeDeb(
  unpacked: string,
  file: string,
  { fallback, fast }: { fallback: boolean; fast: boolean },
): Promise<void> {
  const tree = mkdtempSync(join(dist, 'deb-'));
  const place = (path: string): string => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };
  try {
    cpSync(unpacked, place(HOME), { recursive: true });
    symlinkSync(`/${HOME}/bin/${name}`, place(`usr/bin/${name}`));
    writeFileSync(place(`usr/share/applications/${desktopName}`), DESKTOP_ENTRY);
    for (const [size, type] of [
      ['512x512', 'png'],
      ['scalable', 'svg'],
    ]) {
      cpSync(
        join(root, `build/resources/icon.${type}`),
        place(`usr/share/icons/hicolor/${size}/apps/${name}.${type}`),
      );
    }
    cpSync(join(unpacked, 'resources/LICENSES.txt'), place(`usr/share/doc/${name}/copyright`));
    writeFileSync(place('DEBIAN/control'), control(tree, fallback));

    // Whatever the builder's umask was, every user must be able to read it all.
    await runStep(['chmod', '-R', 'u=rwX,go=rX', tree]);
    // Chromium's sandbox needs this helper where user namespaces are denied, as on Ubuntu 24.04.
    chmodSync(join(tree, HOME, 'chrome-sandbox'), 0o4755);
    const compression = fast ? ['-Zgzip', '-z1'] : ['-Zxz'];
    await runStep(['dpkg-deb', '--root-owner-group', ...compression, '--build', tree, file]);
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
}

function control(tree: string, fallback: boolean): string {
  const ask = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { encoding: 'utf8' }).trim();
  const details = [
    'Works with no network. The citizens-chess command opens the app or runs its commands.',
    ...(fallback ? FALLBACK_NOTICE.split('\n') : []),
  ];
  return `Package: ${name}
Version: ${version.replace('-', '~')}
Architecture: ${ask('dpkg', '--print-architecture')}
Maintainer: ${config.linux.maintainer}
Installed-Size: ${parseInt(ask('du', '-sk', tree))}
Depends: ${config.deb.depends.join(', ')}
Section: ${config.deb.packageCategory}
Priority: optional
Description: ${[description, ...details].join('\n ')}
`;
}

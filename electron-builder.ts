import type { Configuration } from 'electron-builder';

/** `npm run package` applies this, after writing the notices in out/notices. */
export default {
  appId: 'org.example.citizens-chess',
  // A typographic apostrophe, because the installers' scripts put this name between plain ones.
  productName: 'Citizen’s Chess',
  copyright: "© Citizen's Chess contributors, GPL-3.0-or-later",
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'build/resources' },
  extraMetadata: { homepage: 'https://example.org/citizens-chess' },
  publish: null,

  files: [
    'out/{main,preload,renderer,room}/**',
    '!out/*/licences.json',
    '!node_modules/better-sqlite3/{deps,src}/**',
    // Headers for a compiler, and piscina's optional thread priorities, which nothing sets.
    '!node_modules/{node-addon-api,@napi-rs}/**',
  ],
  extraResources: [{ from: 'out/notices', to: '.' }],
  // better-sqlite3 ships N-API binaries, which the system can load only from outside the archive.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],

  electronFuses: {
    // On, because the command line is this program run as Node, and staff need it to reset a PIN.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // There are no cookies, and encrypting them would ask an unattended exhibit for a keyring.
    enableCookieEncryption: false,
    resetAdHocDarwinSignature: true,
  },

  win: {
    executableName: 'citizens-chess',
    target: ['nsis', 'portable'],
    extraFiles: [{ from: 'build/resources/citizens-chess.cmd', to: 'bin/citizens-chess.cmd' }],
  },
  nsis: {
    artifactName: '${name}-${version}-setup.${ext}',
    oneClick: true,
    perMachine: false,
    deleteAppDataOnUninstall: false,
  },
  portable: {
    artifactName: '${name}-${version}-portable.${ext}',
    // A folder for each launch, or a second would delete the first's files. Its documentation says
    // false for this, but NsisTarget does so only for true.
    unpackDirName: true,
  },

  mac: {
    category: 'public.app-category.board-games',
    target: [{ target: 'dmg', arch: ['x64', 'arm64'] }],
    // Signed ad hoc, as Apple silicon demands. The hardened runtime needs a real certificate.
    identity: '-',
    hardenedRuntime: false,
    extraResources: [{ from: 'build/resources/citizens-chess.sh', to: 'bin/citizens-chess' }],
  },

  linux: {
    executableName: 'citizens-chess',
    target: ['deb', 'AppImage'],
    category: 'Game;BoardGame;',
    maintainer: "Citizen's Chess contributors <citizens-chess@example.org>",
    syncDesktopName: true,
    extraFiles: [{ from: 'build/resources/citizens-chess.sh', to: 'bin/citizens-chess' }],
  },
  // Its menu entry would otherwise pass --no-sandbox.
  appImage: { executableArgs: [] },
  deb: {
    packageCategory: 'games',
    // The exhibit's voice.
    recommends: [
      'libspeechd2',
      'speech-dispatcher',
      'speech-dispatcher-espeak-ng',
      'x11-xserver-utils',
    ],
    // What Electron and better-sqlite3 link to. Debian 13 and Ubuntu 24.04 use the t64 names.
    depends: [
      ...[
        'libasound2',
        'libatk-bridge2.0-0',
        'libatk1.0-0',
        'libatspi2.0-0',
        'libcups2',
        'libglib2.0-0',
        'libgtk-3-0',
      ].map((name) => `${name}t64 | ${name}`),
      'libc6 (>= 2.34)',
      'libcairo2',
      'libdbus-1-3',
      'libexpat1',
      'libgbm1',
      'libgcc-s1',
      'libglvnd0',
      'libnspr4',
      'libnss3',
      'libpango-1.0-0',
      'libstdc++6 (>= 11)',
      'libudev1',
      'libx11-6',
      'libxcb1',
      'libxcomposite1',
      'libxdamage1',
      'libxext6',
      'libxfixes3',
      'libxkbcommon0',
      'libxrandr2',
    ],
  },
} satisfies Configuration;

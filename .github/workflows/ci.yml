name: Test and package

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install Electron's libraries and allow its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - run: npm run test:e2e -- --grep @long
      - run: npm run test:tour
        if: runner.os == 'Linux'
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
      - name: Launch the Linux packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a node build/package/smoke.mjs /usr/bin/citizens-chess
          APPIMAGE_EXTRACT_AND_RUN=1 xvfb-run -a node build/package/smoke.mjs /usr/bin/citizens-chess dist/*.AppImage
          sudo apt-get remove -y citizens-chess
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          xvfb-run -a node build/package/smoke.mjs "$RUNNER_TEMP"/citizens-chess-*/bin/citizens-chess
      - name: Launch the Windows packages
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList '/S' -Wait
          $command = "$env:LOCALAPPDATA\Programs\citizens-chess\bin\citizens-chess.cmd"
          node build/package/smoke.mjs $command
          node build/package/smoke.mjs $command (Get-Item dist/*-portable.exe).FullName
      - name: Launch the macOS packages
        if: runner.os == 'macOS'
        run: |
          softwareupdate --install-rosetta --agree-to-license
          for image in dist/*.dmg; do
            volume=$(mktemp -d)
            hdiutil attach -nobrowse -readonly -mountpoint "$volume" "$image"
            node build/package/smoke.mjs "$volume"/*.app/Contents/Resources/bin/citizens-chess
          done
      - name: Install it each way
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:install

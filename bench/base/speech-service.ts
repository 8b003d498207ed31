import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface SpeechService {
  daemon: ChildProcess;
  /** For an app that is to speak through it. */
  env: { SPEECHD_ADDRESS: string };
}

/** A real Speech Dispatcher with espeak-ng, at home in a folder. Its sound goes to a file. */
export async function startSpeechService(home: string, sound: string): Promise<SpeechService> {
  const socket = join(home, 'socket');
  writeFileSync(
    join(home, 'speechd.conf'),
    'AudioOutputMethod "alsa"\nAudioALSADevice "kept"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n',
  );
  writeFileSync(
    join(home, '.asoundrc'),
    `pcm.kept { type file; slave.pcm "null"; file "${sound}"; format raw; truncate false }\n`,
  );
  const daemon = spawn(
    'speech-dispatcher',
    ['-s', '-t', '0', '-C', home, '-L', home, '-P', join(home, 'pid'), '-S', socket],
    { env: { HOME: home, XDG_RUNTIME_DIR: home, PATH: process.env.PATH }, stdio: 'ignore' },
  );
  while (!existsSync(socket)) {
    if (daemon.exitCode !== null) throw new Error('Speech Dispatcher did not start.');
    await sleep(50);
  }
  return { daemon, env: { SPEECHD_ADDRESS: `unix_socket:${socket}` } };
}

import { Command } from 'commander';
import type { Listed } from '../../db/session-rows';
import { SIDES } from '../../engine/chess/pieces';
import { headSchema } from '../../engine/records/head';
import { isoTime } from '../../engine/records/time';
import { print, printable } from './output';
import { withStore } from './store';

function printSession(command: Command, listed: Listed): void {
  const { setup, status, round, eventCount: events, ...head } = listed;
  const scenario = setup.game === 'citizens' ? setup.scenario.name : null;
  const players = SIDES.map((side) => head.players[side]).map(
    ({ name, level }) => name || level || 'person',
  );
  const words = [
    isoTime(head.startedAt).slice(0, 16).replace('T', ' '),
    head.id,
    scenario ? `${scenario}, round ${round}` : 'Bartleby Chess',
    players.join(' v '),
    status,
  ];
  print(
    command,
    { ...headSchema.encode(head), game: setup.game, scenario, status, round, events },
    printable(words.join('  ')),
  );
}

export const listCommand = new Command('list')
  .description('list the sessions, newest first')
  .action((_options: object, command: Command) =>
    withStore(command, (store) => {
      for (const listed of store.history.all()) printSession(command, listed);
    }),
  );

/** Two hosts on one machine: the run's own network namespace is the teacher's, and a second is the student's. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { BRIEF_LESSON, test as base } from '../support/room';

const TEACHER = '192.168.77.1';
const STUDENT = '192.168.77.2';
/** No adapter has this hardware address, so what is sent to it vanishes without an error. */
const NOBODY = '02:00:00:00:00:01';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async network({}, use) {
    if (!process.env.CITIZENS_OWN_NETWORK)
      throw new Error('Use `npm run test:room`, which keeps this off the machine’s own network.');
    // The namespace, and the link with it, last as long as this process has its input.
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo; exec cat']);
    await once(holder.stdout, 'data');
    const asStudent = `nsenter --target ${holder.pid} --net`;
    const run = (line) => execFileSync(line.split(' ')[0], line.split(' ').slice(1));
    const onBoth = (line) => {
      run(`ip ${line(TEACHER, STUDENT)}`);
      run(`${asStudent} ip ${line(STUDENT, TEACHER)}`);
    };
    run(`ip link add name wifi type veth peer name wifi netns ${holder.pid}`);
    onBoth((own) => `address add ${own}/24 dev wifi`);
    for (const adapter of ['lo', 'wifi']) onBoth(() => `link set dev ${adapter} up`);
    await use({
      teacher: TEACHER,
      asStudent,
      silence: () => onBoth((_, other) => `neighbour replace ${other} lladdr ${NOBODY} dev wifi`),
      restore: () => onBoth((_, other) => `neighbour delete ${other} dev wifi`),
    });
    run('ip link delete dev wifi');
    holder.stdin.end();
  },

  /** Open on an address that is not loopback, so that its page is no secure context. */
  async room({ network, openRoom }, use) {
    const room = await openRoom(BRIEF_LESSON, network.teacher);
    await use(Object.assign(room, { url: `http://${TEACHER}:${room.port}/` }));
  },
});

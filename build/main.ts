import { Failure, say } from './base/commands';
import { tasks } from './tasks';

/** Runs the named task and gives the exit code for the process. */
export async function main([name, ...args]: string[]): Promise<number> {
  try {
    if (!Object.hasOwn(tasks, name)) {
      throw new Failure(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`, 2);
    }
    return await tasks[name](args);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    return error.exitCode;
  }
}

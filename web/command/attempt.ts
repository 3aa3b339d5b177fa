import { messageOf } from '../games/errors.js';
import { UsageError } from './cli.js';

/** Runs `action`, and names the file if the system refuses it. */
export function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`Cannot ${verb} ${path}: ${messageOf(error)}.`);
  }
}

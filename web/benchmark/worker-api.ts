// What the worker of each variant offers. It keeps the time itself, so that no message is timed.
import { type Answer, type Job, type Subject, perform } from './job.js';

export interface WorkerApi {
  /** TypeScript needs no `binary`. */
  open(binary: Uint8Array<ArrayBuffer>): Promise<void>;
  load(job: Job): void;
  run(times: number): { ms: number; answer: Answer };
  ping(): void;
}

export function workerApi(
  create: (binary: Uint8Array<ArrayBuffer>) => Subject | Promise<Subject>,
): WorkerApi {
  let subject: Subject;
  let job: Job;
  return {
    open: async (binary) => void (subject = await create(binary)),
    load(next) {
      job = next;
      subject.configure(job.rules);
    },
    run(times) {
      let answer: Answer = [];
      const began = performance.now();
      for (let time = 0; time < times; time++) answer = perform(subject, job);
      return { ms: performance.now() - began, answer };
    },
    ping: () => undefined,
  };
}

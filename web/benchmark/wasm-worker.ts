import { expose } from 'comlink';
import { port } from '../engine/workers/port.js';
import { TABLE_BYTES } from './job.js';
import { wasmSubject } from './wasm-subject.js';
import { workerApi } from './worker-api.js';

expose(
  workerApi((binary) => wasmSubject(binary, TABLE_BYTES)),
  port,
);

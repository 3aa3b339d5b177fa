import { expose } from 'comlink';
import { port } from '../../engine/workers/port.js';
import { workerApi } from '../worker-api.js';
import { typeScriptSubject } from './subject.js';

expose(workerApi(typeScriptSubject), port);

#!/usr/bin/env node
import { runProgram } from './cli.js';
import { boardloreProgram } from './program.js';

await runProgram(boardloreProgram());

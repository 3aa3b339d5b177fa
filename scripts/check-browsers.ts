// Part of `npm run lint`: fails if `web/` uses a built-in that a supported browser lacks.
import ts from 'typescript';
import { findNewerBuiltIns } from './newer-built-ins.js';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(
  { ...config, include: ['web'], exclude: ['web/command'] },
  ts.sys,
  process.cwd(),
);
const findings = findNewerBuiltIns(fileNames, options);
if (findings.length) {
  console.error(findings.join('\n'));
  console.error(
    '\nUse web/support/compat.ts, or test for the feature under a comment "Newer browsers only".',
  );
  process.exitCode = 1;
}

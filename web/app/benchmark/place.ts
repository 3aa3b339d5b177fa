import type { SuiteOptions } from '../../benchmark/suite.js';

/** The first that matches counts, since each browser also names those after it. */
const BROWSERS = {
  Edge: /Edg\/(\d+)/,
  Firefox: /Firefox\/(\d+)/,
  Chrome: /Chrome\/(\d+)/,
  Safari: /Version\/(\d+)/,
};

function tabWord(): string {
  const word = Math.random().toString(36).slice(2);
  try {
    return (sessionStorage['boardlore-benchmark-tab'] ??= word);
  } catch {
    return word;
  }
}

/** As much as a page is told about where it runs. */
export function browserPlace(): SuiteOptions['place'] {
  const agent = navigator.userAgent;
  const [runtime = 'A browser'] = Object.entries(BROWSERS).flatMap(([name, pattern]) => {
    const [, version] = pattern.exec(agent) ?? [];
    return version ? `${name} ${version}` : [];
  });
  const machine = ['Android', 'iPhone', 'iPad', 'Mac', 'Windows', 'CrOS', 'Linux'].find((name) =>
    agent.includes(name),
  );
  return {
    machine: machine ?? 'this device',
    runtime,
    cores: navigator.hardwareConcurrency || 1,
    tab: tabWord(),
  };
}

// Which of the site's files a first visit leaves out.
import levelNetworks from '#level-networks';

/** The group with which a file is fetched later: a game's id, or `embed`. None if it comes at once. */
export function groupOf(path: string): string | undefined {
  if (path === 'boardlore.all.js') return 'embed';
  const [, figured] = /^figures\/(.+)-\d+\.svg$/.exec(path) ?? [];
  const [, folder, id = '', kind] =
    /^(assets|extras)\/(.+)-(book|patterns|network)-[\w-]{8}\.js$/.exec(path) ?? [];
  if (!kind || (kind === 'network' && levelNetworks.includes(id))) return figured;
  // `extras` is the copy for frames, which keep what they have used.
  return folder === 'extras' ? 'frame' : id;
}

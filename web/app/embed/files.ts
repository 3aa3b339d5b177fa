// Files to and from the author's computer.
import { saveFile } from '../save-file.js';
import { type Design, sourceOf } from './design.js';
import { FILES, pageOf } from './snippet.js';

const LARGEST_FILE = 500_000;

/** Byte for byte, so that the board works out the file's encoding as it would from a server. */
export async function toDataUrl(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new Error(
      `That file is over ${LARGEST_FILE / 1000} kB. Put it on your site, and give its address.`,
    );
  const bytes = new Uint8Array(await file.arrayBuffer());
  return `data:;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** At most `size` pixels long. A piece keeps what is transparent in it. */
export async function toPictureUrl(file: File, size: number, isOpaque: boolean): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error(`This browser cannot read ${file.name} as a picture. Save it as JPEG or PNG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(
    file.type.includes('svg') ? Infinity : 1,
    size / Math.max(image.width, image.height),
  );
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: '#fff',
    imageSmoothingQuality: 'high',
  });
  if (isOpaque) context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', 0.8);
}

async function fetchOrExplain(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`${address} could not be fetched, so there is no file yet.`);
  return response;
}

/** The page takes the author's records along, since it must work with no connection. */
export async function downloadPage(design: Design, name: string): Promise<void> {
  const source = sourceOf(design);
  const isOutside = source && !design.file && !source.includes('#boardlore=');
  const file = isOutside
    ? { name, url: await toDataUrl(await (await fetchOrExplain(source)).blob()) }
    : design.file;
  const script = await (await fetchOrExplain(FILES.file)).text();
  const page = new Blob([pageOf({ ...design, file }, name, script)], { type: 'text/html' });
  const download = `${name} ${design.kind}.html`.toLowerCase().replaceAll(' ', '-');
  saveFile(download, page);
}

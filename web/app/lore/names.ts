// What the site calls a game's page, its picture and the standing of its rules.
import type { GameInfo } from 'boardlore/engine';

export const STATUS_LABELS: Record<GameInfo['status'], string> = {
  attested: 'Attested rules',
  reconstructed: 'Reconstructed rules',
  modern: 'Modern rules',
};

export function pageOf(id: string): string {
  return `game-${id}.html`;
}

export function figureOf(id: string, index: number): string {
  return `figures/${id}-${index + 1}.svg`;
}

export function ludOf(id: string): string {
  return `ludii/${id}.lud`;
}

export function pictureOf(id: string): string {
  return `pictures/${id}.svg`;
}

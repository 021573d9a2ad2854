// Keeps the reader's edited scenarios in the browser.
//
// A text goes in local storage, which is written before the next line runs, so a reload cannot overtake it.
// Pictures are too large for that, and go in IndexedDB.

import { del, get, set } from "idb-keyval";
import type { Pictures } from "./project.js";

const PREFIX = "leveret-draft:";

export interface Draft {
  /** Its key in both stores. */
  id: string;
  text: string;
  seed: string;
  /** It was opened from the file with this name. */
  file?: string;
  hasPictures: boolean;
  changedAt: number;
}

export function newDraftId(): string {
  return `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** A browser that refuses storage, and a record that is damaged, both give nothing. */
export function recall<T>(storage: () => Storage, key: string): T | undefined {
  try {
    return (JSON.parse(storage().getItem(key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the browser took it. */
export function keep(storage: () => Storage, key: string, value: unknown): boolean {
  try {
    storage().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function draftWith(id: string): Draft | undefined {
  const draft = id.startsWith(PREFIX) ? recall<Draft>(() => localStorage, id) : undefined;
  return typeof draft?.text === "string" ? draft : undefined;
}

/** The latest comes first. */
export function allDrafts(): Draft[] {
  try {
    const drafts = Object.keys(localStorage).flatMap((id) => draftWith(id) ?? []);
    return drafts.sort((a, b) => b.changedAt - a.changedAt);
  } catch {
    return [];
  }
}

export function keepDraft(draft: Draft): boolean {
  return keep(() => localStorage, draft.id, draft);
}

export async function keepPictures(id: string, pictures: Pictures): Promise<void> {
  await set(id, pictures);
}

export async function picturesOf({ id, hasPictures }: Draft): Promise<Pictures> {
  return (hasPictures ? await get<Pictures>(id) : undefined) ?? new Map();
}

export async function deleteDraft({ id, hasPictures }: Draft): Promise<void> {
  localStorage.removeItem(id);
  if (hasPictures) await del(id);
}

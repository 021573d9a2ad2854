// Puts together the objects and arrays that the engine hands over one value at a time.

/** An array or an object that is being filled. An object has the keys that still need their values. */
type Open = { array: unknown[] } | { object: Record<string, unknown>; keys: readonly string[]; next: number };

/** Each list of keys comes again and again, so it is split only once. */
const splitKeys = new Map<string, readonly string[]>();

/** @internal */
export class Builder {
  readonly #open: Open[];

  private constructor(values: unknown[]) {
    this.#open = [{ array: values }];
  }

  /** Returns all the values that `fill` has the engine add. */
  static collect<T>(fill: (builder: Builder) => void): T[] {
    const values: T[] = [];
    fill(new Builder(values));
    return values;
  }

  add(value: unknown): void {
    const open = this.#open.at(-1);
    if (!open || "array" in open) return void open?.array.push(value);
    open.object[open.keys[open.next++] ?? ""] = value;
    if (open.next === open.keys.length) this.#open.pop();
  }

  addNull(): void {
    this.add(null);
  }

  object(list: string): void {
    const keys = splitKeys.get(list) ?? list.split(" ");
    const object = {};
    splitKeys.set(list, keys);
    this.add(object);
    this.#open.push({ object, keys, next: 0 });
  }

  startArray(): void {
    const array: unknown[] = [];
    this.add(array);
    this.#open.push({ array });
  }

  endArray(): void {
    this.#open.pop();
  }
}

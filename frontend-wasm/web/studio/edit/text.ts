// The text editor. Its history is the studio's only one, so Undo takes back a gesture just as it does typing.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState, type Extension, type Line } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { ScenarioError } from "leveret";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#93a08c" },
  { tag: tags.atom, color: "#c8ff9b" },
  { tag: tags.propertyName, color: "#9fd3ff" },
  { tag: tags.string, color: "#f3d48a" },
  { tag: tags.number, color: "#ffb59b" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "13px" },
    ".cm-scroller": { fontFamily: "ui-monospace, monospace", lineHeight: "20px" },
    ".cm-gutters": { backgroundColor: "#171d19", color: "#8a9784", border: "none" },
    ".cm-activeLine": { backgroundColor: "#c8ff9b14" },
    ".cm-lintRange-error": { backgroundColor: "#ff8c7048" },
    ".cm-tooltip": { maxWidth: "min(360px, 90vw)" },
  },
  { dark: true },
);

const KEPT_HISTORIES = 20;

/** How a change came about. A `keystroke` is typing of a letter or two, and `pasted` is any other typing. */
export type Cause = "keystroke" | "pasted" | "edited";

export class TextEditor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  /** The library knows where a line is only while the editor is on the screen, so any other scroll is done again then. */
  #lineToShow: number | undefined;
  #isOnScreen = false;
  #earlier: EditorState[] = [];

  constructor(parent: HTMLElement, completions: CompletionSource, changed: (text: string, cause: Cause) => void) {
    this.#extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      search(),
      autocompletion({ override: [completions], icons: false }),
      StreamLanguage.define(toml),
      syntaxHighlighting(COLOURS),
      THEME,
      // Tab only takes a completion. With none on offer, it moves the focus on.
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Scenario text", "aria-describedby": "mistake" }),
      EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString(), causeOf(update))),
    ];
    this.#view = new EditorView({ parent });
    new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      const line = this.#lineToShow;
      if (this.#isOnScreen && line !== undefined) this.#view.requestMeasure({ read: () => line, write: (line) => this.scrollTo(line) });
    }).observe(parent);
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  undo(): void {
    this.#keepingScroll(undo);
  }

  redo(): void {
    this.#keepingScroll(redo);
  }

  /** The library would scroll the whole page to the change, and on a phone that takes the map out of sight. */
  #keepingScroll(command: typeof undo): void {
    command(this.#view);
    const { scrollX, scrollY } = window;
    requestAnimationFrame(() => scrollTo(scrollX, scrollY));
  }

  /** Shows another scenario. One that was edited here earlier gets its history back. */
  open(text: string): void {
    const { state } = this.#view;
    if (this.canUndo) this.#earlier = [state, ...this.#earlier.filter(({ doc }) => !doc.eq(state.doc))].slice(0, KEPT_HISTORIES);
    const earlier = this.#earlier.find(({ doc }) => doc.toString() === text);
    this.#view.setState(earlier ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
    this.#lineToShow = undefined;
  }

  change(text: string): void {
    const changes = difference(this.#view.state.doc.toString(), this.#view.state.toText(text).toString());
    if (changes) this.#view.dispatch({ changes, annotations: isolateHistory.of("full"), userEvent: "edit" });
  }

  /** Puts the cursor on a line and shows it, without taking the focus. */
  reveal(number: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(number).from } });
    this.scrollTo(number);
  }

  /** Scrolls only the editor, and only if the line is out of sight. */
  scrollTo(number: number): void {
    const view = this.#view;
    this.#lineToShow = this.#isOnScreen ? undefined : number;
    const { top, bottom } = view.lineBlockAt(this.#line(number).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + 0.75 * clientHeight) view.scrollDOM.scrollTo(0, top - clientHeight / 3);
  }

  goTo(mistake: ScenarioError): void {
    this.#view.dispatch({ selection: { anchor: this.#rangeOf(mistake).from }, scrollIntoView: true });
    this.#view.focus();
  }

  mark(mistake: ScenarioError | undefined): void {
    const marks = mistake?.line === undefined ? [] : [{ ...this.#rangeOf(mistake), severity: "error" as const, message: mistake.message.split("\n")[0] ?? "" }];
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
    this.#view.contentDOM.ariaInvalid = String(marks.length > 0);
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /** The engine counts columns in characters, and the editor in UTF-16. The mark covers the word that starts there. */
  #rangeOf({ line: number = 1, column = 1 }: ScenarioError): { from: number; to: number } {
    const line = this.#line(number);
    const start = [...line.text].slice(0, column - 1).join("").length;
    const word = /^("[^"]*"|\[[^\]]*\]+|[^\s,=]+)/.exec(line.text.slice(start))?.[0] ?? "";
    return { from: line.from + start, to: line.from + start + word.length };
  }
}

function causeOf({ transactions, changes }: ViewUpdate): Cause {
  if (!transactions.some((one) => one.isUserEvent("input") || one.isUserEvent("delete"))) return "edited";
  let letters = 0;
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => (letters += to - from + inserted.length));
  return letters <= 2 ? "keystroke" : "pasted";
}

/** The one stretch outside which two texts are the same, so that the cursor and the scroll stay where they are. */
function difference(old: string, text: string): ChangeSpec | undefined {
  if (old === text) return undefined;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

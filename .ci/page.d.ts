// What the checked scripts use of those that tsconfig.json leaves out.

type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | ((event: Event) => unknown)>;
type Row = {
  number: number;
  question_id: string;
  answer_id: string;
  question: string;
  answer: string;
  own?: string | null;
  overruled?: string | null;
  corpus_says?: string;
};

declare const KIND_FILTERS: Map<string, { name: string; test: (row: Row) => boolean }>;
declare const editor: { getCursorPosition(): { row: number } };
declare const files: Map<string, { base?: number; session?: { getValue(): string } }>;
declare const openName: string;

declare function act(action: string, given?: object): Promise<unknown>;
declare function ask(action: string, given?: object): Promise<any>;
declare function attempt(work: () => Promise<unknown>): Promise<unknown>;
declare function byId(id: string): HTMLElement;
declare function counted(number: number, noun: string): string;
declare function drawVerdicts(verdicts: object): void;
declare function filterAgain(): void;
declare function fold(title: string, ...children: Child[]): HTMLDetailsElement;
declare function html(tag: string, attributes: Attributes, ...children: Child[]): HTMLElement;
declare function label(row: Row, gold: string | null): Promise<unknown>;
declare function pairId(row: Row): string;
declare function placeOf(place: string): Child;
declare function quiet(...children: Child[]): HTMLElement;
declare function quoted(row: Row, ...children: Child[]): HTMLElement;
declare function redraw(id: string, data: unknown, view: () => Child): unknown;
declare function scroller(name: string, ...children: Child[]): HTMLElement;
declare function sendEdits(): Promise<unknown>;
declare function showOnly(values: Record<string, string>): Promise<unknown>;
declare function table(headings: string[], rows: Child[][], isNumber?: (column: number) => boolean): HTMLElement;
declare function treeFigure(title: string, words: object[], options: { tick: string }): HTMLElement;
declare function whole(number: number): string;

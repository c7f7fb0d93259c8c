// The types of catalogue.json, which docs/site.md explains. catalogue.js holds the same as a script.
declare const CATALOGUE: {
  format: number;
  versions: { isa: string; cuda: string[] }[];
  targets: Target[];
  orders: Record<string, number>;
  availabilities: Availability[];
  instructions: Instruction[];
};

/** The first ISA version, and the first one after the end if there is an end. */
type Span = [string] | [string, string];

type Availability = Record<string, Span | undefined>;

/** A value, or one for each way to fill some slots. */
type Table<T> = T | { by: number[]; values: Record<string, T> };

interface Target {
  name: string;
  life: Span;
  architecture?: string;
  gpus: string[];
  dropped?: string;
}

interface Instruction {
  name: string;
  group: string;
  summary?: string;
  page: string;
  register?: true;
  aliases: string[];
  cpp?: string;
  java?: string;
  isa: string;
  targets: string;
  reach: number;
  forms: Form[];
}

interface Form {
  syntax: string;
  opcode: string;
  tag?: string;
  directive?: string;
  needs: number;
  obsolete?: true;
  simulated?: Clause[];
  slots: Slot[];
  pieces: { text?: string; operand?: Operand; slot?: number }[];
  rules: Rule[];
}

interface Slot {
  name: string;
  role: "required" | "optional" | "implied" | "suffix" | "operand";
  words: string[];
  order: number;
}

interface Clause {
  slot: number;
  values: number[];
}

interface Rule {
  when: Clause[];
  illegal?: string;
  needs?: number;
  noCpp?: string;
}

interface Operand {
  name: string;
  kind: "in" | "out" | "inout" | "address" | "immediate" | "symbol";
  type?: Table<string>;
  count?: Table<number>;
  selector?: string;
  implicit?: true;
  space?: Table<string>;
  values?: Table<string>;
  symbol?: string;
  note?: string;
}

/** The examples of one form, which its page carries. In a pattern, «3» stands for the blank with that index. */
interface Calls {
  pattern: Table<number>;
  patterns: { cpp?: string; java: string }[];
  blanks: (Table<string> | { open: string; items: string[]; close: string })[];
}

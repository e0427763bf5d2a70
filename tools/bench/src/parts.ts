/** The parts of the benchmark. Each gives rows that hold Keelson's figures beside those of what it is compared with. */
import { compare, CPU, type Row, TIME } from "./measure";
import { planRows } from "./plan";
import { checksRow, previewRow } from "./preview";
import { onEngine, type Runner, underLauncher, underMocks } from "./programs";
import { importRows, sizeRows, typeCheckRows } from "./startup";

export interface Settings {
  workloads: string[];
  /** In place of each part's own. */
  sizes?: number[];
  runs: number;
}

export interface Part {
  readonly title: string;
  /** What the other side is. */
  readonly against: string;
  measure(settings: Settings): Promise<Row[]>;
  /** The figure that docs/performance.md shows, and for which rows. */
  readonly headline?: { readonly figure: string; shows(row: Row): boolean };
}

export const HEADLINE_SIZE = 1000;

const MAIN_WORKLOADS = ["instance", "clusterV2", "mixed"];
const STACK_SIZES = [25, HEADLINE_SIZE, 10_000];

/** The largest programs take minutes. */
const runsAt = (count: number, runs: number): number => (count > HEADLINE_SIZE ? 1 : runs);

async function inTurn<Item>(items: Item[], measure: (item: Item) => Promise<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  for (const item of items) rows.push(await measure(item));
  return rows;
}

function programRows(
  runner: Runner,
  { workloads, sizes = [10, HEADLINE_SIZE, 10_000], runs }: Settings,
): Promise<Row[]> {
  const cases = workloads.flatMap((name) => sizes.map((count) => ({ name, count })));
  return inTurn(cases, async ({ name, count }) => {
    console.error(`  ${name} ${count}`);
    return { name, count, ...(await compare(runsAt(count, runs), (side) => runner(side, name, count))) };
  });
}

const isMain = ({ name, count }: Row): boolean => MAIN_WORKLOADS.includes(name) && count === HEADLINE_SIZE;
const all = (): boolean => true;

export const PARTS: Record<string, Part> = {
  launcher: {
    title: "Under Pulumi's launcher",
    against: "official SDK",
    measure: (settings) => programRows(underLauncher, settings),
    headline: { figure: CPU, shows: isMain },
  },
  mocks: { title: "Under mocks", against: "official SDK", measure: (settings) => programRows(underMocks, settings) },
  engine: {
    title: "On the real engine",
    against: "official SDK",
    measure: ({ workloads, sizes = [10, HEADLINE_SIZE], runs }) =>
      programRows(onEngine, { workloads: workloads.filter((name) => MAIN_WORKLOADS.includes(name)), sizes, runs }),
    headline: { figure: TIME, shows: isMain },
  },
  import: { title: "Cold import", against: "official SDK", measure: ({ runs }) => importRows(runs * 3) },
  types: {
    title: "Type check",
    against: "official SDK",
    measure: ({ runs }) => typeCheckRows(runs * 3),
    headline: { figure: CPU, shows: all },
  },
  size: {
    title: "Installed size",
    against: "official SDK",
    measure: () => Promise.resolve(sizeRows()),
    headline: { figure: "Size (kB)", shows: all },
  },
  preview: {
    title: "Offline preview",
    against: "Pulumi's launcher alone",
    measure: ({ sizes = STACK_SIZES, runs }) => inTurn(sizes, (count) => previewRow(count, runsAt(count, runs))),
    headline: { figure: TIME, shows: all },
  },
  checks: {
    title: "Offline preview, half of it rules of one group",
    against: "the same without checks",
    measure: ({ sizes = [10_000] }) => inTurn(sizes, checksRow),
    headline: { figure: TIME, shows: all },
  },
  plan: {
    title: "Plan of one change",
    against: "`pulumi preview`",
    measure: ({ sizes = STACK_SIZES, runs }) => planRows(sizes, (count) => runsAt(count, runs)),
    headline: { figure: TIME, shows: all },
  },
};

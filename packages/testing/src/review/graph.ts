/** The resources of a stack, with the indexes that let each check run in linear time. */
import { append, descriptorOf, type Graph, type Node, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { type Fault, inputOf } from "./finding";
import { NOT_KNOWN, ResourceNode, type Surroundings } from "./node";
import type { Evidence, Request, Subject } from "./subjects";

type KeyOf = (node: never, graph: Graph) => string | undefined | readonly (string | undefined)[];

interface Index {
  readonly byKey: Map<string | undefined, ResourceNode[]>;
  readonly keys: Map<ResourceNode, string[]>;
  readonly isWhole: boolean;
}

export class StackGraph implements Graph {
  readonly nodes: ResourceNode[] = [];
  private readonly byToken = new Map<string | undefined, ResourceNode[]>();
  private readonly byId = new Map<string | undefined, ResourceNode[]>();
  private readonly byUrn = new Map<string | undefined, Subject>();
  private readonly indexes = new Map<KeyOf, Map<string | undefined, Index>>();
  private readonly results = new Map<unknown, unknown>();
  private readonly waiting = new Map<Subject, Map<Subject, boolean>>();

  /** `faults` are those of single inputs, which checks then take to be unknown. */
  constructor(subjects: readonly Subject[], evidence: Evidence, faults: readonly Fault[] = []) {
    const flawed = new Map<Request, Set<string>>();
    for (const { about, path = "", severity, rule } of faults) {
      if (severity !== "error" && !rule.endsWith(":unknownKey")) continue;
      flawed.set(about, (flawed.get(about) ?? new Set<string>()).add(inputOf(path)));
    }
    const nodeByUrn = new Map<string, ResourceNode>();
    const around: Surroundings = {
      evidence,
      isId: (text) => this.byId.has(text),
      nodeOf: (urn) => nodeByUrn.get(urn),
      waits: (subject, other) => this.waits(subject, other),
    };
    for (const subject of subjects) {
      this.byUrn.set(subject.urn, subject);
      if (subject.kind !== "custom" || !subject.descriptor) continue;
      const node = new ResourceNode(subject, subject.descriptor, this.nodes.length, flawed.get(subject), around);
      this.nodes.push(node);
      nodeByUrn.set(subject.urn, node);
      append(this.byToken, subject.type, node);
      append(this.byId, node.id, node);
    }
  }

  ofClass(Class: ResourceClass): readonly ResourceNode[] {
    return this.byToken.get(descriptorOf(Class)?.token) ?? [];
  }

  all<Class extends ResourceClass>(Class: Class): readonly NodeOf<Class>[] {
    return typed(this.ofClass(Class));
  }

  find<Class extends ResourceClass>(Class: Class, id: string | undefined): NodeOf<Class> | undefined {
    const token = descriptorOf(Class)?.token;
    return typed(this.byId.get(id)?.findLast(({ descriptor }) => descriptor.token === token));
  }

  having<Class extends ResourceClass>(Class: Class, keyOf: KeyOf, key: string | undefined): NodeOf<Class>[] {
    return typed(this.index(descriptorOf(Class)?.token, keyOf).byKey.get(key) ?? []);
  }

  allHaving<Class extends ResourceClass>(Class: Class, keyOf: KeyOf, key: string | undefined): NodeOf<Class>[] {
    if (!this.index(descriptorOf(Class)?.token, keyOf).isWhole) throw NOT_KNOWN;
    return this.having(Class, keyOf, key);
  }

  earlier<Inputs>(node: Node<Inputs>, keyOf: KeyOf): Node<Inputs> | undefined {
    const { byKey, keys } = this.index(node.descriptor.token, keyOf);
    const firsts = (keys.get(typed(node)) ?? []).map((key) => byKey.get(key)?.[0]);
    return typed(firsts.find((first) => first && first.order < node.order));
  }

  once<Result>(compute: (graph: Graph) => Result): Result {
    if (!this.results.has(compute))
      this.results.set(
        compute,
        this.attempt(() => compute(this)),
      );
    const result = this.results.get(compute);
    if (result === NOT_KNOWN) throw NOT_KNOWN;
    return result as Result;
  }

  known<Result>(read: () => Result): Result | undefined {
    const result = this.attempt(read);
    return result === NOT_KNOWN ? undefined : (result as Result);
  }

  private attempt(read: () => unknown): unknown {
    try {
      return read();
    } catch (error) {
      if (error === NOT_KNOWN) return error;
      throw error;
    }
  }

  private index(token: string | undefined, keyOf: KeyOf): Index {
    let byToken = this.indexes.get(keyOf);
    if (!byToken) this.indexes.set(keyOf, (byToken = new Map<string | undefined, Index>()));
    const built = byToken.get(token);
    if (built) return built;

    const nodes = this.byToken.get(token) ?? [];
    const [byKey, keys] = [new Map<string | undefined, ResourceNode[]>(), new Map<ResourceNode, string[]>()];
    for (const node of nodes) {
      const own = this.known(() =>
        [...new Set([keyOf(node as never, this)].flat())].filter((key) => key !== undefined),
      );
      if (own) keys.set(node, own);
      for (const key of own ?? []) append(byKey, key, node);
    }
    const index = { byKey, keys, isWhole: keys.size === nodes.length };
    byToken.set(token, index);
    return index;
  }

  /** Walks without recursion, since a chain of dependencies may be thousands long. */
  private waits(start: Subject, target: Subject): boolean {
    const answers = this.waiting.get(target) ?? new Map<Subject, boolean>();
    this.waiting.set(target, answers);
    const direct = ({ dependencies, parent, provider }: Subject): Subject[] =>
      [...dependencies, parent, provider].flatMap((urn) => this.byUrn.get(urn) ?? []);
    const pending = [start];
    const entered = new Set<Subject>();
    for (let subject = pending.at(-1); subject; subject = pending.at(-1)) {
      const needed = answers.has(subject) ? [] : direct(subject);
      const isWaiting = needed.some((each) => each === target || answers.get(each));
      if (isWaiting || entered.has(subject) || answers.has(subject)) {
        if (!answers.has(subject)) answers.set(subject, isWaiting);
        pending.pop();
      } else {
        entered.add(subject);
        for (const each of needed) if (!answers.has(each) && !entered.has(each)) pending.push(each);
      }
    }
    return answers.get(start) ?? false;
  }
}

/** A node's inputs have the shape that its class declares, which the compiler cannot know. */
function typed<Typed>(nodes: unknown): Typed {
  return nodes as Typed;
}

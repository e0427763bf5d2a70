/** Finds the stack's resources by name, as the plugin and Nova do for some inputs. */
import type { Graph, Node, NodeOf, ResourceClass } from "@keelson/utilities";
import { placeOf } from "./rules";

type Named = { name?: string; tenantId?: string };

/** What is made for another project is not among those that a name is looked up in. */
function nameKey(node: Node<unknown>): string | undefined {
  const { name, tenantId } = node.assumed as Named;
  return name === undefined || tenantId ? undefined : placeOf(node) + name;
}

/** All that `user` could mean by the name. */
export const allNamed = <Class extends ResourceClass>(
  graph: Graph,
  Class: Class,
  user: Node<unknown>,
  name: string | undefined,
): NodeOf<Class>[] => (name === undefined ? [] : graph.having(Class, nameKey, placeOf(user) + name));

/** The one that it surely means. Unless it waits for that one, it may mean another that the cloud has already. */
export function named<Class extends ResourceClass>(
  graph: Graph,
  Class: Class,
  user: Node<unknown>,
  name: string | undefined,
): NodeOf<Class> | undefined {
  const found = allNamed(graph, Class, user, name);
  return found.length === 1 && user.waitsFor(found[0]!) ? found[0] : undefined;
}

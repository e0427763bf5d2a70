import fc from "fast-check";

const AWKWARD = [
  "`",
  "${a}",
  "$${a}",
  "\\",
  "\\u",
  '"',
  "'",
  "\n",
  "\r\n",
  " \n",
  "\t",
  "\0",
  "\u2028",
  "\u00a0",
  "*/",
  "é😀",
];
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 1 })),
  maxLength: 6,
});
const label = text.map((each) => `n${each}`);
const integer = fc.integer({ min: -1, max: 3 });
const flag = fc.boolean();
const duration = fc.constantFrom("0s", "1ns", "1.5ms", "90s", "5s", "1h0m1s", "-2m", "8760h");
const list = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, { minLength, maxLength: 2 });
const map = <T>(item: fc.Arbitrary<T>) => fc.dictionary(label, item, { maxKeys: 2 });
const free = map(fc.oneof(text, integer, flag, list(map(fc.oneof(text, fc.constant(0.5))))));
const extra = fc.record({ Newer: fc.oneof(text, integer, flag, free) });
const block = (required: Record<string, any>, optional: Record<string, any> = {}) =>
  fc.record({ ...required, ...optional, extra }, { requiredKeys: Object.keys(required) as never[] });

const constraints = list(
  fc.oneof(
    block({ attribute: text }, { operator: fc.constantFrom("=", "regexp", "newer"), value: fc.oneof(text, integer) }),
    block({ distinctHosts: flag }),
    block({ distinctProperty: label }, { value: integer }),
  ),
);
const affinities = list(block({ attribute: text, value: text }, { weight: integer }));
const update = block({}, { maxParallel: integer, autoRevert: flag, stagger: duration });
const vault = block({}, { env: flag, policies: list(text), changeMode: fc.constantFrom("restart", "noop") });
const secrets = list(block({ name: label, provider: fc.constant("nomad"), path: label }, { config: free }));
const scaling = block({ max: integer }, { min: integer, enabled: flag, policy: free });
const check = block(
  { type: fc.constant("http"), interval: duration, timeout: duration },
  { header: map(list(text)), expose: flag },
);
const addresses = fc.uniqueArray(block({ name: label, address: text, port: integer }), {
  selector: (each: any) => each.name,
  maxLength: 2,
});
const connect = block(
  {},
  {
    sidecarService: block(
      {},
      { proxy: block({}, { upstreams: list(block({ destinationName: label }, { config: free })) }) },
    ),
    sidecarTask: fc.oneof(
      block({}, { config: block({}, { image: label }) }),
      block({ driver: fc.constant("podman") }, { config: free }),
    ),
    gateway: block({}, { mesh: block({}), proxy: block({}, { envoyGatewayBindAddresses: addresses }) }),
  },
);
const services = list(block({}, { name: text, port: fc.oneof(text, integer), checks: list(check), connect }));
const settings = {
  env: map(fc.oneof(text, integer, flag)),
  leader: flag,
  killTimeout: duration,
  resources: block({}, { cpu: integer, cores: integer, devices: list(block({ name: label }, { constraints })) }),
  templates: list(
    block(
      { destination: label },
      { data: text, uid: integer, env: flag, splay: duration, wait: block({}, { min: duration }) },
    ),
  ),
  scaling: fc.record({ cpu: scaling, mem: scaling }, { requiredKeys: [] }),
  vault,
  secrets,
  services,
};
const docker = block(
  { image: label },
  {
    args: list(text),
    labels: map(text),
    privileged: flag,
    mounts: list(block({ target: label }, { tmpfsOptions: block({}, { size: integer }) })),
  },
);
const task = fc.oneof(
  block({ name: label, driver: fc.constant("docker"), config: docker }, settings),
  block(
    { name: label, driver: fc.constant("exec"), config: block({ command: label }, { args: list(text) }) },
    settings,
  ),
  block({ name: label, driver: fc.constant("qemu") }, { config: free, ...settings }),
);
const volume = block({ name: label, type: fc.constant("csi"), source: label }, { readOnly: flag });
const group = block(
  { name: label },
  {
    count: integer,
    network: block(
      {},
      { mode: fc.constant("bridge"), ports: list(block({ name: label }, { static: integer, to: integer })) },
    ),
    volumes: fc.uniqueArray(volume, { selector: (each: any) => each.name, maxLength: 2 }),
    tasks: list(task),
    scaling,
    services,
    update,
    vault,
    affinities,
  },
);

/** Jobs that the builder takes, with every kind of field that it has. Nomad would refuse most of them. */
export const randomJob = block(
  { id: label, groups: list(group, 1) },
  {
    name: text,
    priority: integer,
    meta: map(text),
    periodic: block({}, { crons: list(text), enabled: flag }),
    constraints,
    update,
    vault,
    secrets,
  },
);

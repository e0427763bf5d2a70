import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { secret, WIRE_UNKNOWN } from "../src/engine/wire";
import { Packages } from "../src/packages/packages";
import { findingsOf } from "../src/review/findings";
import { FORMATS } from "../src/review/formats";

const MADE_UP = "0a1b2c3d";

/** The findings of a made-to-measure resource. */
function judge(shape, inputs) {
  const descriptor = { kind: "resource", plugin: { name: "acme" }, token: "acme:index:Thing", name: "Thing", ...shape };
  const thing: any = { kind: "custom", type: descriptor.token, name: "it", urn: "it", descriptor, inputs };
  return findingsOf({
    resources: [{ ...thing, outputs: {}, dependencies: [], options: {} }],
    calls: [],
    packages: new Packages(() => []),
    evidence: { hasInvented: (text) => text.includes(MADE_UP), redact: (text) => text },
  });
}

const input = (type, more = {}) => ({ type, input: "optional", ...more });
const judgeValue = (property, x) => judge({ properties: { x: input("string", property) } }, { x });
const lines = (findings) =>
  findings.map(({ path, message, fix }) => [`${path}:`, message, fix].filter(Boolean).join(" "));

describe("value rules", () => {
  const strings = { list: "string" };

  test.each([
    [{ values: ["tcp", "udp"] }, "udp", "TCP", 'x: "TCP" is not allowed. Did you mean "tcp"?'],
    [{ values: ["tcp", "udp"], ignoreCase: true }, "TCP", "gre", 'x: "gre" is not allowed. Use one of: tcp, udp.'],
    [{ type: "integer", values: [4, 6] }, 6, 0, "x: 0 is not allowed. Use one of: 4, 6."],
    [{ type: "integer", min: 1 }, 1, 0, "x: 0 is below the minimum, 1."],
    [{ type: "integer" }, 2, 1.5, "x: 1.5 is not a whole number."],
    [{ max: 80 }, "80", "81", 'x: "81" is above the maximum, 80.'],
    [{ minLength: 2 }, "ab", "😀", 'x: "😀" is shorter than 2 characters.'],
    [{ maxLength: 2 }, "😀😀", "abc", 'x: "abc" is longer than 2 characters.'],
    [{ pattern: "^[a-z]+$" }, "a", "A", 'x: "A" does not match /^[a-z]+$/.'],
    [{ type: strings, minItems: 1 }, ["a"], [], "x: Needs at least 1, but has 0."],
    [{ type: strings, maxItems: 1 }, ["a"], ["a", "b"], "x: Takes at most 1, but has 2."],
    [{ type: strings, format: "ipv4" }, ["10.0.0.1", ""], ["10.0.0.1", "a"], 'x[1]: "a" is not an IPv4 address.'],
    [{ type: { map: "integer" }, max: 1 }, { a: 1 }, { a: 2 }, 'x["a"]: 2 is above the maximum, 1.'],
    [
      { type: { map: "string" }, keys: ["a_b"] },
      { a_b: "" },
      { aB: "" },
      'x: "aB" is not an allowed key. Did you mean "a_b"?',
    ],
  ])("%j", (rules, good, bad, expected) => {
    expect(judgeValue(rules, good)).toEqual([]);
    expect(lines(judgeValue(rules, bad))).toEqual([expected]);
  });

  test("empty, unknown and made-up values are not judged", () => {
    const rules = { values: ["a"], maxLength: 1, format: "cidr" };
    expect(judgeValue(rules, "")).toEqual([]);
    expect(judgeValue(rules, WIRE_UNKNOWN)).toEqual([]);
    expect(judgeValue(rules, `abc${MADE_UP}/32`)).toEqual([]);
    expect(judgeValue({ format: "json" }, MADE_UP)).toEqual([]);
  });

  test("a document around a made-up value is judged", () => {
    expect(judgeValue({ format: "json" }, `{"a": "${MADE_UP}"`)).toHaveLength(1);
  });

  test("a secret is judged, but neither shown nor hinted at", () => {
    const [finding] = judgeValue({ values: ["admin", "guest"] }, secret("Admin"));
    expect(finding.message).toBe("The secret value is not allowed. Use one of: admin, guest.");
    const ofMap = judgeValue({ type: { map: "integer" }, max: 1, keys: ["a"] }, secret({ k: 2 }));
    expect(lines(ofMap)).toEqual([
      "x: A secret key is not an allowed key. Use one of: a.",
      "x[…]: The secret value is above the maximum, 1.",
    ]);
  });
});

describe("formats", () => {
  const CASES = {
    base64: [
      ["YQ==", "YWJj\nZGVm\n"],
      ["YQ", "a b="],
    ],
    cidr: [
      ["0.0.0.0/0", "10.0.0.5/24", "2001:db8::/128"],
      ["10.0.0.0", "10.0.0.0/33", "10.0.0/8", "::/129"],
    ],
    duration: [
      ["0", "1h30m", "1.5s", "-5ms"],
      ["5", "1d", "1 h"],
    ],
    email: [["a+b@example.com"], ["a", "a b@example.com"]],
    hostname: [
      ["a", "_sip.example.com."],
      ["-a", "a..b", "a b", "a".repeat(64)],
    ],
    ip: [
      ["10.0.0.1", "::1"],
      ["10.0.0.256", "10.0.0.0/8"],
    ],
    ipOrCidr: [["10.0.0.1", "10.0.0.0/8"], ["any"]],
    ipv4: [["10.0.0.1"], ["::1", "010.0.0.1"]],
    ipv6: [["::1"], ["10.0.0.1"]],
    json: [['{"a":1}', "[]"], ["{a:1}"]],
    mac: [
      ["fa:16:3e:00:00:0A", "fa-16-3e-00-00-01", "fa16.3e00.0001"],
      ["fa:16:3e:00:00", "fa:16-3e:00:00:01"],
    ],
    timeOfDay: [["23:59:59"], ["3am", "24:00:00", "03:00"]],
    timestamp: [
      ["2028-02-29T00:00:00Z", "2026-01-01T10:00:00.5+02:00"],
      ["2026-02-30T00:00:00Z", "2026-13-01T00:00:00Z", "2026-01-01"],
    ],
    url: [
      ["https://example.com/a", "unix:///run/a.sock"],
      ["example.com", "example.com:4646", "http://"],
    ],
    uuid: [["0f0e0d0c-0b0a-4908-8706-050403020100", "0f0e0d0c0b0a49088706050403020100"], ["0f0e0d0c"]],
    yaml: [
      ["a: [1]\n---\nb: 2", "a: 1\na: 2", "# nothing"],
      ["cni: [cilium", "a:\n\tb: 1"],
    ],
  };

  test.each(Object.entries(FORMATS))("%s", (format, { test: accepts }) => {
    const [good, bad] = CASES[format];
    expect([...good, ...bad].filter(accepts)).toEqual(good);
  });

  test("none throws, whatever the text", () => {
    const check = (text) => void Object.values(FORMATS).map((format) => format.test(text));
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'{}[]"#/*:-=\\\n a1.&!%') }), check), { seed: 1 });
  });
});

describe("rules between inputs", () => {
  const properties = { a: input("any"), b: input("any") };
  const broken = (kind, inputs) => judge({ properties, rules: [{ kind, properties: ["a", "b"] }] }, inputs).length;

  test.each([
    ["conflicts", [0, 0, 0, 1]],
    ["exactlyOne", [1, 0, 0, 1]],
    ["atLeastOne", [1, 0, 0, 0]],
    ["together", [0, 1, 1, 0]],
    ["requires", [0, 1, 0, 0]],
  ])("%s", (kind, expected) => {
    const counts: number[] = [];
    for (const inputs of [{ a: "" }, { a: 0 }, { b: "x" }, { a: secret("x"), b: false }]) {
      counts.push(broken(kind, inputs));
    }
    expect(counts).toEqual(expected);
    expect(broken(kind, { a: "x", b: WIRE_UNKNOWN })).toBe(0);
  });

  test.each([
    [{ a: "{}", b: true }, 0],
    [{ a: 'job "x" {}' }, 0],
    [{ a: "{}" }, 1],
    [{ a: 'job "x" {}', b: true }, 1],
  ])("jsonFlag with %j", (inputs, count) => {
    expect(broken("jsonFlag", inputs)).toBe(count);
  });

  test("an empty string meets a need", () => {
    expect(broken("requires", { a: 0, b: "" })).toBe(0);
  });

  test("they hold inside lists", () => {
    const type = { list: { properties, rules: [{ kind: "conflicts", properties: ["a", "b"] }] } };
    expect(judgeValue({ type }, [{ a: 1 }, { a: 1, b: 1 }])).toMatchObject([
      { path: "x[1].a", rule: "acme.Thing.x.a+b:conflicts", message: "Set only one of a and b." },
    ]);
  });
});

describe("what the plugin cannot take", () => {
  const pool = { properties: { start: input("string", { input: "required" }), subnetId: input("string") } };

  test.each([
    ["integer", ["22", "0x16", 22], ["ssh", "1.5", "09", true, {}]],
    ["number", ["1.5", "1e3"], ["1,5", " 1"]],
    ["boolean", ["true", "0", false], ["yes", 2]],
    ["string", [1, true], [["a"], { a: 1 }]],
    [{ list: "string" }, ["one"], [{ a: 1 }]],
    [pool, [[{ start: "a" }]], ["debian"]],
  ])("%j", (type, taken, refused) => {
    const rules = (value) => judgeValue({ type }, value).map(({ rule }) => rule);
    expect(taken.flatMap(rules)).toEqual([]);
    expect(refused.map(rules)).toEqual(refused.map(() => ["acme.Thing.x:type"]));
  });

  test("unknown and missing keys", () => {
    expect(lines(judgeValue({ type: pool }, { start: "a", comment: "x" }))).toEqual([
      "x.comment: Is not an input. Remove it.",
    ]);
    expect(lines(judgeValue({ type: pool }, { strat: "a" }))).toEqual([
      "x.strat: Is not an input. Did you mean start?",
    ]);
    expect(lines(judgeValue({ type: pool }, {}))).toEqual(["x.start: Is required, but is not set."]);
    expect(judgeValue({ type: pool }, { start: "a", subnet_id: "s" })).toMatchObject([{ severity: "warning" }]);
    expect(lines(judgeValue({ type: pool }, secret({ start: "a", hunter2: 1 })))).toEqual([
      "x.…: Is not an input. Remove it.",
    ]);
  });
});

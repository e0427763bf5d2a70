import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../src/secrets/secrets";

function knowing(...values) {
  const secrets = new Secrets();
  secrets.add(values);
  return secrets;
}

test("nothing of a secret is left in the forms in which logs show it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."xyz'\"`\\ü\t\u001b&"), maxLength: 150, size: "max" });
  const check = (middle) => {
    const secret = `x${middle}yz`;
    const { scrub } = knowing(secret);
    const json = JSON.stringify(secret);
    for (const shown of [
      secret,
      json,
      JSON.stringify(json),
      inspect(secret),
      inspect(json),
      encodeURIComponent(secret),
    ]) {
      expect(scrub(`<${shown}>`)).toMatch(/^<['"`\\]*\[secret\]['"`\\]*>$/);
    }
  };
  fc.assert(fc.property(text, check), { seed: 1 });
});

test("secrets that overlap leave no part showing", () => {
  expect(knowing("abcd", "cdef", "bcd").redact("<abcdef> bcd ab")).toBe("<[secret]> [secret] ab");
});

test("an excerpt is taken out of a message, but not out of a value", () => {
  const secrets = knowing("postgres://shop:hunter2@db.example.com");
  expect(secrets.scrub('near "op:hunter2@d"')).toBe('near "[secret]"');
  expect(secrets.redact("db.example.com")).toBe("db.example.com");
});

test("a long line of a secret is found on its own, and a short one only in messages", () => {
  const secrets = knowing("#cloud-config\nAAAAC3NzaC1lZDI1NTE5\n");
  const text = "#cloud-config\n  key: AAAAC3NzaC1lZDI1NTE5";
  expect([secrets.redact(text), secrets.scrub(text)]).toEqual([
    "#cloud-config\n  key: [secret]",
    "[secret]\n  key: [secret]",
  ]);
});

test("a secret of 100,000 lines is taken out line by line", () => {
  const lines = Array.from({ length: 100_000 }, (_, index) => `line ${index}`);
  const shown = knowing(lines.join("\n")).scrub(lines.map((line) => `> ${line}\n`).join(""));
  expect(shown === "> [secret]\n".repeat(lines.length)).toBe(true);
});

test("a URN keeps all but its name", () => {
  expect(knowing("shop").redactUrn("urn:pulumi:dev::shop::a:b:C::shop::x")).toBe(
    "urn:pulumi:dev::shop::a:b:C::[secret]::x",
  );
});

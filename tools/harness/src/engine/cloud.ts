import fs from "node:fs";
import path from "node:path";
import type { Values } from "./values";

export interface CloudResource {
  id: string;
  type: string;
  name: string;
  /** What the resource was last given, with secrets in plain text. */
  inputs: Values;
}

export interface Call {
  method: "create" | "read" | "update" | "delete" | "invoke";
  type: string;
  name?: string;
  /** The installed plugin that the engine chose, as `name@version`. */
  plugin: string;
}

/** What the test plugin manages in place of a service: a folder, which tests can inspect and change. */
export class Cloud {
  constructor(readonly folder: string) {
    fs.mkdirSync(this.file("resources"), { recursive: true });
    fs.appendFileSync(this.file("calls"), "");
  }

  list(): CloudResource[] {
    return fs.readdirSync(this.file("resources")).flatMap((id) => this.find(id) ?? []);
  }

  find(id: string): CloudResource | undefined {
    return readJson(this.file("resources", id));
  }

  save(resource: CloudResource): void {
    fs.writeFileSync(this.file("resources", resource.id), JSON.stringify(resource));
  }

  remove(id: string): void {
    fs.rmSync(this.file("resources", id));
  }

  /** Makes calls about the resources of a type fail with a message, until it is called with no argument. */
  refuse(refusal?: { type: string; message: string }): void {
    fs.writeFileSync(this.file("refusal"), JSON.stringify(refusal ?? null));
  }

  /** Logs a call, and throws if it is to be refused. */
  receive(call: Call): void {
    fs.appendFileSync(this.file("calls"), `${JSON.stringify(call)}\n`);
    const refusal = readJson<{ type: string; message: string } | null>(this.file("refusal"));
    if (refusal?.type === call.type) throw new Error(refusal.message);
  }

  calls(): Call[] {
    const lines = fs.readFileSync(this.file("calls"), "utf8").split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line) as Call);
  }

  private file(...names: string[]): string {
    return path.join(this.folder, ...names);
  }
}

function readJson<T>(file: string): T | undefined {
  return fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, "utf8")) as T) : undefined;
}

/** The part of Pulumi's package schema that Keelson supports. A key that is not listed is refused. */
import { z } from "zod";

/** Prose and publishing details, which never enter the spec. */
const ignored = z.unknown().optional();
const name = z.string().regex(/^[A-Za-z_]\w*$/, "is not a usable name");
const names = z.array(z.string()).optional();
const TOKEN = /^[a-z][a-z0-9-]*:([A-Za-z]\w*(\/\w+)?|\/\w+):[A-Za-z]\w*$/;
const token = z.string().regex(TOKEN, "is not a token of the form package:module/name:Name");

export interface SchemaType {
  type?: "string" | "integer" | "number" | "boolean" | "array" | "object" | "ref";
  $ref?: string;
  items?: SchemaType;
  additionalProperties?: SchemaType;
}

const typeFields = {
  type: z.enum(["string", "integer", "number", "boolean", "array", "object", "ref"]).optional(),
  $ref: z.string().optional(),
  items: z.lazy(() => type).optional(),
  additionalProperties: z.lazy(() => type).optional(),
};
const type: z.ZodType<SchemaType> = z.strictObject(typeFields);

const property = z.strictObject({
  ...typeFields,
  description: ignored,
  language: z.looseObject({ nodejs: z.never("is not supported on a property").optional() }).optional(),
  deprecationMessage: z.string().optional(),
  secret: z.boolean().optional(),
  willReplaceOnChanges: z.boolean().optional(),
  default: z.union([z.string(), z.number(), z.boolean()]).optional(),
  defaultInfo: z.strictObject({ environment: names }).optional(),
});
const properties = z.record(name, property).optional();

const objectFields = { description: ignored, type: z.string().optional(), properties, required: names };
const object = z.strictObject(objectFields);

const namedType = z.strictObject({
  ...objectFields,
  type: z.literal("object"),
  language: z
    .looseObject({ nodejs: z.strictObject({ requiredInputs: names, requiredOutputs: names }).optional() })
    .optional(),
});

const resourceFields = { ...objectFields, inputProperties: properties, requiredInputs: names };

export const packageSchema = z.strictObject({
  name: z.string().regex(/^[a-z][a-z0-9-]*$/, "is not a usable plugin name"),
  pluginDownloadURL: z.string().optional(),
  meta: z.strictObject({ moduleFormat: z.literal("(.*)(?:/[^/]*)").optional(), supportPack: ignored }).optional(),
  config: z.strictObject({ variables: properties, defaults: ignored }).optional(),
  provider: z
    .strictObject({ ...resourceFields, methods: z.strictObject({ terraformConfig: z.string().optional() }).optional() })
    .optional(),
  resources: z
    .record(
      token,
      z.strictObject({
        ...resourceFields,
        stateInputs: object.optional(),
        aliases: z.array(z.strictObject({ type: z.string() })).optional(),
        deprecationMessage: z.string().optional(),
      }),
    )
    .optional(),
  functions: z
    .record(
      z.union([token, z.string().regex(/^pulumi:providers:[^/]+\/terraformConfig$/)]),
      z.strictObject({
        description: ignored,
        inputs: object.optional(),
        outputs: object,
        deprecationMessage: z.string().optional(),
      }),
    )
    .optional(),
  types: z.record(token, namedType).optional(),
  attribution: ignored,
  description: ignored,
  displayName: ignored,
  homepage: ignored,
  keywords: ignored,
  language: ignored,
  license: ignored,
  logoUrl: ignored,
  publisher: ignored,
  repository: ignored,
  version: ignored,
});

export type Schema = z.infer<typeof packageSchema>;
export type SchemaProperty = z.infer<typeof property>;
export type SchemaProperties = Record<string, SchemaProperty>;

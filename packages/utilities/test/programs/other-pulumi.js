// Changes one thing about @pulumi/pulumi, as a later version might, and prints what then becomes of a resource.
const pulumi = require("@pulumi/pulumi");
const registration = require("@pulumi/pulumi/runtime/resource");

const { registerResource } = registration;
const { serializeProperties } = pulumi.runtime;
const changes = {
  nothing() {},
  "transformations are kept elsewhere"() {
    const { Resource } = pulumi;
    Object.setPrototypeOf(pulumi.CustomResource, function (...args) {
      return Object.setPrototypeOf(new Resource(...args), new.target.prototype);
    });
  },
  "inputs are copied in the constructor"() {
    registration.registerResource = (...args) => registerResource(...args.with(7, { ...args[7] }));
  },
  "inputs are copied before they are serialized"() {
    const copying = (label, props) => serializeProperties(label, { ...props });
    pulumi.runtime = { ...pulumi.runtime, serializeProperties: copying };
  },
};

changes[process.argv[2]]();
const utilities = require("@keelson/utilities");

const descriptor = {
  kind: "resource",
  plugin: { name: "garden", version: "1.0.0" },
  token: "garden:index/shed:Shed",
  name: "Shed",
  properties: { lock: { input: "optional", type: { properties: { code: { type: "string", secret: "schema" } } } } },
};

class Shed extends pulumi.CustomResource {
  constructor(name, args) {
    const construction = utilities.beginResource(descriptor, name, args);
    try {
      super(...construction.args);
      construction.complete(this);
    } finally {
      construction.end();
    }
  }
}
utilities.defineResource(Shed, descriptor);

const outcome = { sent: [] };
process.on("unhandledRejection", (error) => (outcome.error = error.message));
process.on("exit", () => console.log(JSON.stringify(outcome)));

const newResource = ({ inputs }) => (outcome.sent.push(inputs), { id: "id", state: inputs });
void pulumi.runtime
  .setMocks({ newResource, call: () => ({}) })
  .then(() => new Shed("shed", { lock: { code: "1234" } }));

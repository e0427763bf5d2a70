const pulumi = require("@pulumi/pulumi");

let requests = 0;
const mocks = {
  newResource: ({ name, inputs }) => (requests++, { id: `${name}-id`, state: inputs }),
  call: ({ inputs }) => (requests++, inputs),
};
void pulumi.runtime.setMocks(mocks).then(() => require("./index"));
process.on("exit", () => console.log(requests));

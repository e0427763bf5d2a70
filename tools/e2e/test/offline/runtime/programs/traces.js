// Each case says on standard output what its test needs. A line that a test expects in a trace is marked with its name.
const pulumi = require("@pulumi/pulumi");
const { Namespace } = require("@keelson/nomad");

const cases = {
  positions() {
    new Namespace("made"); // made
    Namespace.get("read", "id"); // read
  },
  refused() {
    new Namespace("refused"); // refused
  },
  late() {
    new Namespace("late", { meta: pulumi.output([]) }); // late
  },
  transformation() {
    pulumi.runtime.registerStackTransformation(() => {
      throw new Error("from the transformation"); // transformation
    });
    try {
      new Namespace("it");
    } catch (error) {
      // Left uncaught, this error keeps Pulumi's launcher from exiting for half a minute, with any SDK.
      console.error(error);
      process.exitCode = 1;
    }
  },
  getter() {
    new Namespace("it", {
      get quota() {
        throw new Error("from the getter"); // getter
      },
    });
  },
  leak() {
    new Namespace("it", { quota: new Promise(() => {}) }); // leak
  },
};
cases[process.env.CASE]();

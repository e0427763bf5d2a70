/** How a task proves who it is, and gets at secrets. */
import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import { flag, freeForm, label, list, oneOf, suggested, text, textMap, texts } from "../fields/values";

const changeMode = oneOf("restart", "signal", "noop");

/** A signed token that says which workload holds it. */
export class Identity extends Block {
  /** Tells a task's identities apart. Since Nomad 1.7. */
  name? = optional(text);
  /** Puts the token in the environment, as `NOMAD_TOKEN` or `NOMAD_TOKEN_<name>`. */
  env? = optional(flag);
  /** Writes the token to the task's `secrets/` folder. */
  file? = optional(flag);
  /** Another path for that file, within the task's folder. Since Nomad 1.9. */
  filepath? = optional(text);
  /** Who the token is meant for. Since Nomad 1.7. */
  aud? = optional(texts, "Audience");
  /** How long each token is valid. Without it, for ever. Since Nomad 1.7. */
  ttl? = optional(duration, "TTL");
  /** What happens to the task when the token is renewed. Defaults to `noop`. Since Nomad 1.7. */
  changeMode? = optional(changeMode);
  /** The signal for the `signal` mode. Since Nomad 1.7. */
  changeSignal? = optional(text);
}

/** Gets a Vault token for a task. */
export class Vault extends Block {
  /** The Vault role to log in with. Since Nomad 1.7. */
  role? = optional(text);
  /** The token's Vault policies. Nomad 1.10 and later ignore them, and go by `role`. */
  policies? = optional(texts);
  /** The namespace in Vault Enterprise. */
  namespace? = optional(text);
  /** Which configured Vault to use, in Nomad Enterprise. Since Nomad 1.7. */
  cluster? = optional(text);
  /** Sets `VAULT_TOKEN` in the task. Defaults to true. */
  env? = optional(flag);
  /** Keeps the token out of the task's `secrets/` folder. */
  disableFile? = optional(flag);
  /** What happens to the task when it gets a new token. Defaults to `restart`. */
  changeMode? = optional(changeMode);
  /** The signal for the `signal` mode. */
  changeSignal? = optional(text);
  /** Lets the token run out instead of renewing it. Since Nomad 1.7.3. */
  allowTokenExpiration? = optional(flag);
}

/** Which Consul a group or task works with. */
export class Consul extends Block {
  /** The namespace in Consul Enterprise. */
  namespace? = optional(text);
  /** Which configured Consul to use, in Nomad Enterprise. Since Nomad 1.7. */
  cluster? = optional(text);
  /** The admin partition in Consul Enterprise. Since Nomad 1.7.3. */
  partition? = optional(text);
}

/** Values that the client fetches, for use as `${secret.<name>.<key>}`. */
export class Secret extends Block {
  /** The name used in those references. */
  name = required(label);
  /** Where they are kept: one of the two built-in stores, or a plugin's name. */
  provider = required(suggested("nomad", "vault"));
  /** Their path in that store. */
  path = required(label);
  /** The settings of a built-in provider, with keys as it spells them. */
  config? = optional(freeForm);
  /** The environment of a plugin. */
  env? = optional(textMap);
}

/** @internal */
export const secrets = list(block(Secret));

job "placement" {
  constraint {
    attribute = "${attr.kernel.name}"
    value     = "linux"
  }
  constraint {
    distinct_hosts = true
  }
  affinity {
    attribute = "${node.datacenter}"
    value     = "hel-1"
    weight    = -40
  }
  spread {
    attribute = "${node.datacenter}"
    weight    = 80
    target "hel-1" {
      percent = 70
    }
    target "fra-1" {
      percent = 30
    }
  }
  group "g" {
    constraint {
      distinct_property = "${meta.rack}"
      value             = 2
    }
    affinity {
      attribute = "${meta.disks}"
      operator  = "set_contains_any"
      value     = "ssd,nvme"
    }
    spread {
      attribute = "${meta.rack}"
    }
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      constraint {
        attribute = "${attr.nomad.version}"
        operator  = "semver"
        value     = ">= 1.6.0"
      }
      constraint {
        attribute = "${meta.cordoned}"
        operator  = "is_not_set"
      }
      affinity {
        attribute = "${attr.cpu.numcores}"
        operator  = ">="
        value     = 8
      }
    }
  }
}

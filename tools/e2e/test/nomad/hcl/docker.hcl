job "docker" {
  group "g" {
    network {
      port "http" {}
    }
    task "t" {
      driver = "docker"
      config {
        image                  = "registry.example.com/app:1"
        command                = "serve"
        args                   = ["--workers", "4"]
        entrypoint             = ["/init"]
        work_dir               = "/srv"
        ports                  = ["http"]
        auth_soft_fail         = true
        force_pull             = true
        image_pull_timeout     = "10m"
        load                   = "app.tar"
        init                   = true
        interactive            = true
        tty                    = true
        runtime                = "runsc"
        volumes                = ["local/conf:/etc/app:ro"]
        volume_driver          = "local"
        readonly_rootfs        = true
        hostname               = "app"
        network_mode           = "shop"
        network_aliases        = ["app"]
        ipv4_address           = "192.0.2.4"
        ipv6_address           = "2001:db8::4"
        advertise_ipv6_address = true
        mac_address            = "02:00:00:00:00:04"
        dns_servers            = ["192.0.2.53"]
        dns_search_domains     = ["example.com"]
        dns_options            = ["ndots:1"]
        extra_hosts            = ["db:192.0.2.5"]
        cpu_hard_limit         = true
        cpu_cfs_period         = 50000
        cpuset_cpus            = "0-1"
        memory_hard_limit      = 512
        shm_size               = 67108864
        pids_limit             = 200
        privileged             = false
        cap_add                = ["net_bind_service"]
        cap_drop               = ["all"]
        group_add              = ["audio"]
        security_opt           = ["no-new-privileges"]
        ipc_mode               = "host"
        pid_mode               = "host"
        uts_mode               = "host"
        userns_mode            = "host"
        isolation              = "process"
        sysctl                 = [{ "net.core.somaxconn" = "1024" }]
        auth {
          username       = "ci"
          password       = "hunter2"
          server_address = "registry.example.com"
        }
        labels {
          teamName = "shop"
        }
        logging {
          type   = "journald"
          driver = "journald"
          config {
            tag = "app"
          }
        }
        healthchecks {
          disable = true
        }
        storage_opt {
          size = "10G"
        }
        ulimit {
          nofile = "1024:4096"
        }
        devices {
          host_path          = "/dev/fuse"
          container_path     = "/dev/fuse"
          cgroup_permissions = "rw"
        }
        mount {
          type     = "bind"
          source   = "local"
          target   = "/mnt"
          readonly = true
          bind_options {
            propagation = "rshared"
          }
        }
        mount {
          type   = "tmpfs"
          target = "/tmp"
          tmpfs_options {
            size = 1000000
            mode = 1023
          }
        }
        mount {
          target = "/data"
          volume_options {
            no_copy = true
            labels {
              keep = "yes"
            }
            driver_config {
              name = "local"
              options {
                type = "nfs"
              }
            }
          }
        }
      }
    }
  }
}

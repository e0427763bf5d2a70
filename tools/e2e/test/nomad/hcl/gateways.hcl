job "gateways" {
  group "g" {
    network {
      mode = "bridge"
    }
    service {
      name = "in"
      connect {
        gateway {
          ingress {
            tls {
              enabled         = true
              tls_min_version = "TLSv1_2"
              tls_max_version = "TLSv1_3"
              cipher_suites   = ["TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"]
            }
            listener {
              port     = 8080
              protocol = "http"
              service {
                name  = "cart"
                hosts = ["cart.example.com"]
              }
            }
          }
        }
      }
    }
    service {
      name = "out"
      connect {
        gateway {
          terminating {
            service {
              name      = "bank"
              ca_file   = "/certs/ca.pem"
              cert_file = "/certs/client.pem"
              key_file  = "/certs/client.key"
              sni       = "bank.example.com"
            }
          }
        }
      }
    }
  }
}

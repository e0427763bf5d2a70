config:
  upcloud-example:zone: fi-hel2
  upcloud-example:serverCount: 2
  # A placeholder that lets the stack deploy. Set your own key before you set adminAddress.
  upcloud-example:sshPublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFVHMJRKwL6SSGB7TC+hK5gBLYVUW8vdi0zXhhI9E5n+ placeholder

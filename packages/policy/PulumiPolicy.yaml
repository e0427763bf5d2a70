description: Stops what OpenStack, UpCloud, Nomad or Rancher would refuse, before anything is created.
runtime:
  name: nodejs
  options:
    typescript: false

name: nomad-example
description: A team's namespace, access and jobs on Nomad
runtime: nodejs

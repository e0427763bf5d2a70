name: program
runtime: nodejs

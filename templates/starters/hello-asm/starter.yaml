summary: hello in one file of assembly, for ACME, 64tass or KickAssembler.
toolchains: [acme, 64tass, kickassembler]
without: [src, assets]

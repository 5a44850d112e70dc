"""All that happens in a game folder: toolchains, assets, proofs, reports and commands."""

summary: Lead 24 creatures home through five caves of earth that they dig and build on.

"""All that comes before coding: new-project, and plan-budget with its catalogue."""

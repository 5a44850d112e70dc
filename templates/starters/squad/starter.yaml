summary: One ranger or two fight through four missions, seen from above and loaded as parts.

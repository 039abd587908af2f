A melting safety switch makes the Ember 200 space heater a fire hazard, especially for older and poorer people who run it overnight.
Regulators count 46 fires and three deaths.
Brightwell is recalling the heaters and offering refunds.
Stores have pulled them from shelves.
With just 10 percent returned, regulators fear more fires in winter.

Brightwell electric heaters have caused fires that killed three people, all over 70.
The cause is a faulty switch, adopted in 1997 to cut costs, that does not work when the heater tips over.
The company recalled 800,000 heaters and set up a hot line.
Fire departments are going door to door to collect them and hand out smoke alarms.

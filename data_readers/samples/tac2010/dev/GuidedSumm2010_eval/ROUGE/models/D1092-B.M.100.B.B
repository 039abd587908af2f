A December cyclone buried 400 hectares of seagrass, and warmer summers are a new threat.
Fishermen and conservation groups won a court ban on dredging, and the water became clearer.
The Corvale Marine Institute hopes to restore 50 hectares by replanting.
By September the meadows had grown by 4 percent and only two dugongs had starved.
